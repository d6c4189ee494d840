import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInWechat } from '../lib/browser';
import { Notice } from './Notice';

/** WeChat's own browser blocks most downloads. Shows nothing elsewhere. */
export function WechatDownloadHint(): ReactNode {
  const { t } = useTranslation();
  return (
    useInWechat() && (
      <Notice tone="warn" className="mb-6">
        {t('downloads.inWechat')}
      </Notice>
    )
  );
}

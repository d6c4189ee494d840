import type { ReactNode } from 'react';
import { useInWechat } from '../lib/browser';
import { Notice } from './Notice';

/** WeChat's own browser blocks most downloads. Shows nothing elsewhere. */
export function WechatDownloadHint({ children }: { children: string }): ReactNode {
  return (
    useInWechat() && (
      <Notice tone="warn" className="mb-6">
        {children}
      </Notice>
    )
  );
}

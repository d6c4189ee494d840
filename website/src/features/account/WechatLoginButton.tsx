import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStartWechatLoginUrl, useGetWechatOptions } from '../../api/generated';
import { buttonClass } from '../../components/Button';
import { useMessages } from '../../i18n/use-messages';
import { useInWechat } from '../../lib/browser';

/** Shows nothing unless the login that suits this browser is configured. `next` has its language prefix. */
export function WechatLoginButton({ next }: { next: string }): ReactNode {
  const t = useMessages('portal');
  const app = useInWechat() ? 'official_account' : 'website';
  const { data: options } = useGetWechatOptions();
  return (
    options?.[app] && (
      <a
        href={`${options.public_url}${getStartWechatLoginUrl({ app, next })}`}
        className={buttonClass({ variant: 'outline', className: 'mt-3 w-full' })}
      >
        <MessageCircle className="fill-current text-good" />
        {t.login.wechat[app]}
      </a>
    )
  );
}

import { useState, type ReactNode } from 'react';
import { Dialog } from '../../components/Dialog';
import { useMessages } from '../../i18n/use-messages';
import { LoginForm } from './LoginForm';
import { useLogin } from './use-login';
import { WechatLoginButton } from './WechatLoginButton';

/** Asks for a new login over the page, so that what was typed and chosen there stays. Each refusal asks again. */
export function ExpiredLogin({ refusals }: { refusals: number }): ReactNode {
  const t = useMessages('portal');
  const { customer } = useLogin();
  const [dismissedAt, setDismissedAt] = useState(0);
  return (
    refusals > dismissedAt && (
      <Dialog title={t.login.expired} onClose={() => setDismissedAt(refusals)}>
        <p className="mb-5 text-muted">{t.login.expiredLead}</p>
        <LoginForm phone={customer.phone_number} />
        <WechatLoginButton next={location.pathname + location.search} />
      </Dialog>
    )
  );
}

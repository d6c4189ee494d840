import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHref } from 'react-router';
import { statusOf } from '../../api/api-error';
import { logOutCustomer, useUnbindWechat } from '../../api/generated';
import { Button } from '../../components/Button';
import { ConfirmButton } from '../../components/portal/ConfirmButton';
import { Facts } from '../../components/portal/Facts';
import { Panel } from '../../components/portal/Panel';
import { useErrorText } from '../../i18n/use-error-text';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';
import { toast } from '../../lib/toast';
import { useLogin, useSetProfile } from './use-login';

function LogoutButton(): ReactElement {
  const t = useMessages('portal');
  const errorText = useErrorText();
  const loginPage = useHref(portalPaths.login);
  const logout = useMutation({
    mutationFn: () =>
      logOutCustomer().catch((error: unknown) => {
        if (statusOf(error) !== 401) throw error;
      }),
    // A fresh page, so that nothing of this customer's stays in memory.
    onSuccess: () => location.replace(loginPage),
    onError: (error) => toast(errorText(error), 'destructive'),
  });
  return (
    <Button variant="outline" size="small" busy={logout.isPending} onClick={() => logout.mutate()}>
      <LogOut />
      {t.profile.logOut}
    </Button>
  );
}

export function AccountPanel({ className }: { className: string }): ReactElement {
  const t = useMessages('portal');
  const { id, phone_number, has_wechat } = useLogin().customer;
  const unbind = useUnbindWechat();
  const setProfile = useSetProfile();
  return (
    <Panel title={t.profile.account} className={className}>
      <Facts
        facts={[
          [t.fields.phone, phone_number],
          [t.profile.wechat, has_wechat && t.profile.bound],
        ]}
      />
      <p className="mt-2 text-sm text-muted">{t.profile.phoneHint}</p>
      <div className="mt-4 flex flex-wrap gap-3">
        <LogoutButton />
        {has_wechat && (
          <ConfirmButton
            label={t.profile.unbind}
            question={t.profile.unbindQuestion}
            confirmLabel={t.profile.unbindConfirm}
            onConfirm={async () => setProfile(await unbind.mutateAsync({ id }))}
          />
        )}
      </div>
    </Panel>
  );
}

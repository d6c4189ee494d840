import type { ReactElement } from 'react';
import { Heading } from '../../components/portal/Heading';
import { Panel } from '../../components/portal/Panel';
import { AccountPanel } from '../../features/account/AccountPanel';
import { AuthCodeForm } from '../../features/account/AuthCodeForm';
import { ProfileForm } from '../../features/account/ProfileForm';
import { useMessages } from '../../i18n/use-messages';

export function ProfilePage(): ReactElement {
  const t = useMessages('portal');
  return (
    <>
      <Heading title={t.profile.title} />
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <AccountPanel className="col-span-full" />
        <Panel title={t.profile.details}>
          <ProfileForm />
        </Panel>
        <Panel title={t.login.code}>
          <AuthCodeForm />
        </Panel>
      </div>
    </>
  );
}

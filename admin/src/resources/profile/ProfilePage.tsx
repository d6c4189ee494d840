import type { ReactElement } from 'react';
import { Page } from '../../components/Page';
import { common } from '../../i18n/common';
import { AccountSection } from './AccountSection';
import { PreferencesSection } from './PreferencesSection';
import { SessionsSection } from './security/SessionsSection';
import { TwoStepSection } from './security/TwoStepSection';
import { TokensSection } from './TokensSection';

export default function ProfilePage(): ReactElement {
  return (
    <Page title={common.profile} maxWidth={860}>
      <AccountSection />
      <PreferencesSection />
      <TwoStepSection />
      <SessionsSection />
      <TokensSection />
    </Page>
  );
}

import type { ReactElement } from 'react';
import { Page } from '../../components/Page';
import { Slot } from '../../components/Slot';
import { common } from '../../i18n/common';
import { AccountSection } from './AccountSection';
import { PreferencesSection } from './PreferencesSection';
import { TokensSection } from './TokensSection';

export default function ProfilePage(): ReactElement {
  return (
    <Page title={common.profile} maxWidth={860}>
      <AccountSection />
      <PreferencesSection />
      <Slot name="profileSections" />
      <TokensSection />
    </Page>
  );
}

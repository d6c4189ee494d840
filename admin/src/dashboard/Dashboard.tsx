import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { Slot } from '../components/Slot';
import { common } from '../i18n/common';

export default function Dashboard(): ReactElement {
  return (
    <Page title={common.dashboard}>
      <Slot name="dashboardCards" />
    </Page>
  );
}

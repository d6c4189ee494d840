import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { NewButton } from '../components/record-buttons';
import { Slot } from '../components/Slot';
import { common } from '../i18n/common';
import { businessTime } from '../lib/time';
import { can } from '../providers/session';
import { ORDERS } from '../references/order-paths';
import { Figures } from './Figures';
import { MonthlyChart } from './MonthlyChart';
import { Queues } from './Queues';
import { Shortcuts } from './Shortcuts';
import { text } from './text';

export default function Dashboard(): ReactElement {
  const seesOrders = can('aftersales.view_order');
  return (
    <Page
      title={common.dashboard}
      subtitle={businessTime().toLocaleString({ dateStyle: 'full' })}
      actions={<NewButton resource={ORDERS} label={text.createOrder} />}
    >
      {seesOrders ? <Queues beside={<MonthlyChart />} /> : <Shortcuts />}
      <Slot name="dashboardCards" />
      {seesOrders && <Figures />}
    </Page>
  );
}

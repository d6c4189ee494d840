import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '../components/Page';
import { NewButton } from '../components/record-buttons';
import { Slot } from '../components/Slot';
import { common } from '../i18n/common';
import { businessTime } from '../lib/time';
import { can } from '../providers/session';
import { MY_JOBS, ORDERS } from '../references/order-paths';
import { myQueue, useQueue } from '../references/order-queues';
import { Figures } from './Figures';
import { MonthlyChart } from './MonthlyChart';
import { Queues } from './Queues';
import { Shortcuts } from './Shortcuts';
import { text } from './text';

function MyJobsButton(): ReactNode {
  const { total } = useQueue(myQueue());
  if (!total) return null;
  return (
    <Button variant="outlined" component={Link} to={MY_JOBS}>
      {text.myJobs}
    </Button>
  );
}

export default function Dashboard(): ReactElement {
  const seesOrders = can('aftersales.view_order');
  return (
    <Page
      title={common.dashboard}
      subtitle={businessTime().toLocaleString({ dateStyle: 'full' })}
      actions={
        <>
          {can('aftersales.change_order') && <MyJobsButton />}
          <NewButton resource={ORDERS} label={text.createOrder} />
        </>
      }
    >
      <Slot name="dashboardAlerts" />
      {seesOrders ? <Queues beside={<MonthlyChart />} /> : <Shortcuts />}
      <Slot name="dashboardCards" />
      {seesOrders && <Figures />}
    </Page>
  );
}

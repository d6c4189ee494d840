import { ORDER_CATEGORY, ORDER_STATUS, PRIORITY } from '@app/contract';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link } from 'react-router-dom';
import type { OrderDto } from '../../../api/generated';
import { TextLink } from '../../../components/links';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { EnumInput } from '../../../forms/EnumInput';
import { DayInput } from '../../../forms/time-inputs';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import { orderPath, ORDERS } from '../../../references/order-paths';
import {
  assigneesOf,
  Due,
  NeedsReplyChip,
  Priority,
  requesterOf,
  summaryOf,
} from '../../../references/order-summary';
import { OrderStatusChip } from '../../../references/OrderStatusChip';
import { StaffInput } from '../../../references/StaffInput';
import { text } from '../text';
import { BulkActions } from './BulkActions';
import { OtherFilters } from './OtherFilters';
import { QueueTabs } from './QueueTabs';
import { listText } from './text';

const Column = DataTable.Col<OrderDto>;
const ONE_LINE = { whiteSpace: 'nowrap' };

function subjectOf(order: OrderDto): ReactElement {
  return (
    <Box sx={{ display: 'grid', minWidth: 220 }}>
      <Typography variant="body2" noWrap sx={{ fontWeight: 500 }}>
        <NeedsReplyChip order={order} /> {order.details}
      </Typography>
      <Typography variant="caption" color="textSecondary" noWrap>
        {requesterOf(order)}
        {order.company_name && ` · ${order.contact_name}`} · {order.phone_number}
      </Typography>
    </Box>
  );
}

export default function OrderList(): ReactElement {
  return (
    <ResourceList<OrderDto>
      live
      search={listText.search}
      header={<QueueTabs />}
      filters={
        <>
          <EnumInput source="status" label={common.status} of={ORDER_STATUS} optional />
          <EnumInput source="priority" label={text.priority} of={PRIORITY} optional />
          <EnumInput source="category" label={text.category} of={ORDER_CATEGORY} optional />
          <StaffInput source="server" label={text.assignees} />
          <DayInput source="created_from" label={listText.from} />
          <DayInput source="created_to" label={listText.to} />
          <OtherFilters />
        </>
      }
      actions={
        can('superuser') && (
          <Button component={Link} to={`/${ORDERS}/deleted`}>
            {listText.deleted}
          </Button>
        )
      }
      createLabel={text.create}
      bulkActions={can('aftersales.change_order') ? <BulkActions /> : undefined}
      emptyHint={listText.empty}
      card={summaryOf}
    >
      <Column
        source="order_number"
        label={text.number}
        sx={ONE_LINE}
        render={(order) => <TextLink to={orderPath(order.id)}>{order.order_number}</TextLink>}
      />
      <Column source="company_name" label={listText.subject} sx={{ width: '45%' }} render={subjectOf} />
      <Column
        source="status"
        label={common.status}
        render={(order) => <OrderStatusChip status={order.status} />}
      />
      <Column source="priority" label={text.priority} render={(order) => <Priority order={order} />} />
      <Column
        label={text.assignees}
        sx={{ minWidth: 110 }}
        render={(order) => (
          <Box sx={{ color: order.served_by.length > 0 ? undefined : 'text.secondary' }}>
            {assigneesOf(order)}
          </Box>
        )}
      />
      <Column source="due_at" label={text.due} render={(order) => <Due order={order} />} />
      <Column
        source="created_at"
        label={common.createdAt}
        render={(order) => <Time value={order.created_at} />}
      />
    </ResourceList>
  );
}

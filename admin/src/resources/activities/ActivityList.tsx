import { ACTIVITY_TYPE } from '@app/contract';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { ActivityDto } from '../../api/generated';
import { TextLink } from '../../components/links';
import { ResourceList } from '../../components/ResourceList';
import { StatusChip } from '../../components/StatusChip';
import { Time } from '../../components/Time';
import { EnumInput } from '../../forms/EnumInput';
import { common } from '../../i18n/common';
import { defineText } from '../../i18n/text';
import { staffName } from '../../lib/names';
import { orderPath } from '../../references/order-paths';
import { StaffInput } from '../../references/StaffInput';

const text = defineText({
  search: ['工单号、客户或问题', 'Order number, customer or problem'],
  empty: ['工单的每次变动都会记录在这里。', 'Every change to an order is recorded here.'],
  time: ['时间', 'Time'],
  order: ['工单', 'Order'],
  type: ['类型', 'Kind'],
  what: ['内容', 'What happened'],
  operator: ['经办人', 'Done by'],
});

const Column = DataTable.Col<ActivityDto>;

function operatorOf({ operator }: ActivityDto): string {
  return operator ? staffName(operator) : common.customer;
}

function whatHappened({ subject, description }: ActivityDto): ReactElement {
  return (
    <Box sx={{ display: 'grid', minWidth: 240 }}>
      <Typography variant="body2" noWrap>
        {subject}{' '}
        <Box component="span" sx={{ color: 'text.secondary', ml: 1 }}>
          {description}
        </Box>
      </Typography>
    </Box>
  );
}

export default function ActivityList(): ReactElement {
  return (
    <ResourceList<ActivityDto>
      live
      search={text.search}
      filters={
        <>
          <EnumInput source="type" label={text.type} of={ACTIVITY_TYPE} optional />
          <StaffInput source="operator" label={text.operator} />
        </>
      }
      emptyHint={text.empty}
      rowLink={(activity) => orderPath(activity.after_sales_order)}
      card={(activity) => ({
        title: activity.subject || activity.type_display,
        body: activity.description,
        footer: (
          <>
            <span>{activity.as_order_order_number}</span>
            <span>{operatorOf(activity)}</span>
            <Time value={activity.created_at} />
          </>
        ),
      })}
    >
      <Column
        source="created_at"
        label={text.time}
        render={(activity) => <Time value={activity.created_at} />}
      />
      <Column
        label={text.order}
        sx={{ whiteSpace: 'nowrap' }}
        render={(activity) => (
          <>
            <TextLink to={orderPath(activity.after_sales_order)}>{activity.as_order_order_number}</TextLink>{' '}
            {activity.as_order_company_name}
          </>
        )}
      />
      <Column label={text.type} render={(activity) => <StatusChip label={activity.type_display} />} />
      <Column label={text.what} sx={{ width: '50%' }} render={whatHappened} />
      <Column label={text.operator} sx={{ whiteSpace: 'nowrap' }} render={operatorOf} />
    </ResourceList>
  );
}

import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { restoreOrder, type OrderDto } from '../../../api/generated';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { useRecordAction } from '../../../hooks/use-record-action';
import { common } from '../../../i18n/common';
import { ORDERS } from '../../../references/order-paths';
import { requesterOf, summaryOf } from '../../../references/order-summary';
import { text } from '../text';
import { listText } from './text';

const Column = DataTable.Col<OrderDto>;

function RestoreButton({ id }: { id: number }): ReactElement {
  const { run, pending } = useRecordAction(() => restoreOrder(id), { done: listText.restored });
  return (
    <Button variant="outlined" size="small" loading={pending} onClick={() => run()}>
      {listText.restore}
    </Button>
  );
}

export default function DeletedOrderList(): ReactElement {
  return (
    <ResourceList<OrderDto>
      resource={`${ORDERS}/deleted`}
      title={listText.deleted}
      search={listText.search}
      emptyHint={listText.noneDeleted}
      card={(order) => ({ ...summaryOf(order), badge: <RestoreButton id={order.id} /> })}
    >
      <Column source="order_number" label={text.number} />
      <Column source="company_name" label={common.customer} render={requesterOf} />
      <Column source="details" label={text.details} disableSort />
      <Column
        source="created_at"
        label={common.createdAt}
        render={(order) => <Time value={order.created_at} />}
      />
      <Column label={common.actions} render={(order) => <RestoreButton id={order.id} />} />
    </ResourceList>
  );
}

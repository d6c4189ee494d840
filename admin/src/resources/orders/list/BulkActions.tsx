import { ORDER_STATUS, type OrderStatus } from '@app/contract';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { required, useListContext, useNotify } from 'react-admin';
import { assignOrder, changeOrderStatus, type OrderDto } from '../../../api/generated';
import { EnumInput } from '../../../forms/EnumInput';
import { FormButton } from '../../../forms/FormDialog';
import { common } from '../../../i18n/common';
import { StaffInput } from '../../../references/StaffInput';
import { statusOnAssignment } from '../status-on-assignment';
import { text } from '../text';
import { listText } from './text';

async function assign(id: number, server: number): Promise<void> {
  const order = await assignOrder(id, { server });
  const { status } = statusOnAssignment(order.status, order.served_by_ids);
  if (status) await changeOrderStatus(id, { status });
}

export function BulkActions(): ReactElement {
  const { selectedIds, onSelect, data = [] } = useListContext<OrderDto>();
  const queryClient = useQueryClient();
  const notify = useNotify();

  /** Each order stands alone: one refusal stops no other, and is reported by its number. */
  const forEachTicked = async (change: (id: number) => Promise<unknown>): Promise<void> => {
    const refused = new Map<number, string>();
    for (const id of selectedIds) {
      const number = data.find((order) => order.id === id)?.order_number ?? id;
      await change(id).catch((error: Error) => refused.set(id, `${number} ${error.message}`));
    }
    const count = selectedIds.length - refused.size;
    onSelect([...refused.keys()]);
    if (refused.size === 0) return notify(listText.bulkDone({ count }));
    void queryClient.invalidateQueries();
    throw new Error([listText.bulkPartly({ count }), ...refused.values()].join('\n'));
  };

  return (
    <>
      <FormButton<{ server: number }>
        label={text.assign}
        hint={listText.assignHint}
        submitLabel={common.confirm}
        onSubmit={({ server }) => forEachTicked((id) => assign(id, server))}
      >
        <StaffInput source="server" label={listText.assignTo} assignable validate={required()} />
      </FormButton>
      <FormButton<{ status: OrderStatus }>
        label={text.changeStatus}
        submitLabel={common.confirm}
        onSubmit={({ status }) => forEachTicked((id) => changeOrderStatus(id, { status }))}
      >
        <EnumInput source="status" label={common.status} of={ORDER_STATUS} />
      </FormButton>
    </>
  );
}

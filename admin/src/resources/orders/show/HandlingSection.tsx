import { Button, FormControlLabel, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { updateOrder, type OrderDto, type UpdateOrderDto } from '../../../api/generated';
import { DialogButton } from '../../../components/DialogButton';
import { Fact, Facts } from '../../../components/Facts';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { Time } from '../../../components/Time';
import { EditDialog } from '../../../forms/EditDialog';
import { useRecordAction } from '../../../hooks/use-record-action';
import { formatDateTime } from '../../../lib/time';
import { can, session } from '../../../providers/session';
import { ORDERS } from '../../../references/order-paths';
import { assigneesOf, Priority } from '../../../references/order-summary';
import { AssignmentInputs } from '../form/OrderForm';
import { statusOnAssignment } from '../status-on-assignment';
import { text } from '../text';
import { showText } from './text';
import { SmallPrint } from '../../../components/SmallPrint';

function FirstResponse({ order }: { order: OrderDto }): ReactElement {
  const { responded_at, response_due_at, is_closed } = order;
  const late = responded_at && response_due_at && Date.parse(responded_at) > Date.parse(response_due_at);
  return (
    <Fact label={showText.firstResponse}>
      {responded_at ? (
        <Time value={responded_at} />
      ) : (
        response_due_at && !is_closed && showText.by({ time: formatDateTime(response_due_at) })
      )}
      {late && (
        <>
          {' '}
          <StatusChip label={showText.late} tone="danger" />
        </>
      )}
    </Fact>
  );
}

export function HandlingSection({ order }: { order: OrderDto }): ReactElement {
  const change = useRecordAction((values: UpdateOrderDto) => updateOrder(order.id, values));
  const editable = can('aftersales.change_order');
  const assigning = <Changes extends UpdateOrderDto>(changes: Changes): Changes => ({
    ...changes,
    ...statusOnAssignment(order.status, changes.served_by_ids),
  });
  const actions = editable && (
    <>
      {order.served_by.length === 0 && !order.is_closed && (
        <Button
          size="small"
          disabled={change.pending}
          onClick={() =>
            change.run(assigning({ served_by_ids: [session().user.id], revision: order.revision }))
          }
        >
          {showText.takeIt}
        </Button>
      )}
      <DialogButton label={text.assign} size="small">
        {(close) => (
          <EditDialog
            title={text.assign}
            resource={ORDERS}
            record={order}
            complete={assigning}
            onClose={close}
          >
            <AssignmentInputs />
          </EditDialog>
        )}
      </DialogButton>
    </>
  );

  return (
    <Section title={text.handling} actions={actions}>
      <Facts>
        <Fact label={text.assignees}>{assigneesOf(order)}</Fact>
        <Fact label={text.visit}>
          <Time value={order.visit_at} />
        </Fact>
        <Fact label={text.priority}>
          <Priority order={order} />
        </Fact>
        <Fact label={text.category}>{order.category_display}</Fact>
        <FirstResponse order={order} />
        <Fact label={showText.resolution}>
          <Time value={order.resolution_due_at} />
        </Fact>
        {order.is_closed && (
          <Fact label={showText.closedAt}>
            <Time value={order.status_updated_at} />
          </Fact>
        )}
      </Facts>
      {editable && !order.is_closed && (
        <FormControlLabel
          sx={{ mt: 1.5, mr: 0 }}
          control={
            <Switch
              checked={order.waiting_on_customer}
              onChange={(_, on) => change.run({ waiting_on_customer: on })}
            />
          }
          label={
            <>
              {showText.waiting}
              <SmallPrint>{showText.waitingHint}</SmallPrint>
            </>
          }
        />
      )}
    </Section>
  );
}

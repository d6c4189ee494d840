import { ORDER_STATUS, type OrderStatus } from '@app/contract';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { changeOrderStatus, type OrderDto } from '../../../api/generated';
import { MenuButton } from '../../../components/MenuButton';
import { EditRecordButton } from '../../../components/record-buttons';
import { useRecordAction } from '../../../hooks/use-record-action';
import { locale } from '../../../i18n/locale';
import { can } from '../../../providers/session';
import { ORDERS, serviceReportPath } from '../../../references/order-paths';
import { FinishButton } from '../field-work/FinishButton';
import { text } from '../text';
import { showText } from './text';

export function OrderActions({ order }: { order: OrderDto }): ReactElement {
  const move = useRecordAction((status: OrderStatus) => changeOrderStatus(order.id, { status }), {
    done: showText.statusChanged,
  });
  const moves = order.next_statuses.map((status) => ({
    key: status,
    label: order.is_closed ? showText.reopen : ORDER_STATUS.label(status, locale),
    onPick: () => move.run(status),
  }));

  return (
    <>
      <EditRecordButton resource={ORDERS} id={order.id} />
      {can('aftersales.change_order') && (
        <MenuButton label={text.changeStatus} items={moves} loading={move.pending} />
      )}
      {order.status !== 'pending' && (
        <Button variant="outlined" component={Link} to={serviceReportPath(order.id)}>
          {text.serviceReport}
        </Button>
      )}
      <FinishButton order={order} variant="contained" />
    </>
  );
}

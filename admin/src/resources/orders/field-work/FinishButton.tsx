import { Button, type ButtonProps } from '@mui/material';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useGetOrder, useGetServiceReport, type OrderDto } from '../../../api/generated';
import { can } from '../../../providers/session';
import { finishPath } from '../../../references/order-paths';
import { text } from '../text';

interface FinishButtonProps extends Pick<ButtonProps, 'variant'> {
  order: OrderDto;
}

/** Gets the form, its order and the work so far ready now, so that it still opens where there is no signal. */
function ReadyButton({ order, variant }: FinishButtonProps): ReactElement {
  useGetOrder(order.id, { query: { initialData: order, enabled: false } });
  useGetServiceReport(order.id);
  useEffect(() => void import('./FinishPage'), []);
  return (
    <Button variant={variant} component={Link} to={finishPath(order.id)}>
      {text.finish}
    </Button>
  );
}

export function FinishButton(props: FinishButtonProps): ReactNode {
  const allowed =
    can('aftersales.change_order') && can('aftersales.add_report') && can('aftersales.add_service_log');
  return allowed && !props.order.is_closed && <ReadyButton {...props} />;
}

import { FIELD_PROBLEMS, wording } from '@app/contract';
import { DateTime } from 'luxon';
import { invalid } from '../../../common/errors';
import { sql, type Tx } from '../../../common/records';
import type { Device } from '../../devices';
import type { Order } from './order.entity';

const NOT_THEIRS = wording('该设备不属于这位客户。', 'The machine does not belong to this customer.');

type Machine = Pick<Device, 'customer_id' | 'warranty_ends_on'>;
type Link = Pick<Order, 'customer_id' | 'in_warranty'>;

/**
 * Names the `orders` table `o`. A machine that registered itself gets its warranty dates later, so an order that was
 * opened before then is judged by them when it is read.
 */
export const WAS_IN_WARRANTY = `coalesce(o.in_warranty,
  (SELECT o.created_at::date <= warranty_ends_on FROM devices WHERE id = o.device_id))`;

/**
 * What follows from an order's machine. Ask only when the machine or the customer changes, so that an order stays
 * with its customer when the machine is later transferred.
 */
export function linkTo(
  { customer_id, created_at }: Pick<Order, 'customer_id' | 'created_at'>,
  device: Machine,
  zone: string,
): Link {
  if (customer_id !== null && customer_id !== device.customer_id) throw invalid({ device_id: NOT_THEIRS });
  const openedOn = DateTime.fromJSDate(created_at, { zone }).toFormat('yyyy-MM-dd');
  return {
    customer_id: device.customer_id,
    in_warranty: device.warranty_ends_on ? openedOn <= device.warranty_ends_on : null,
  };
}

export async function deviceLink(tx: Tx, order: Order, zone: string): Promise<Link> {
  if (order.device_id === null) return { customer_id: order.customer_id, in_warranty: null };
  const device = await tx.row<Machine>(
    sql`SELECT customer_id, warranty_ends_on FROM devices WHERE id = ${order.device_id}`,
  );
  // A customer is told the same about another's machine as about none.
  if (!device || (tx.actor.kind === 'customer' && device.customer_id !== tx.actor.id)) {
    throw invalid({ device_id: FIELD_PROBLEMS.noSuchRecord });
  }
  return linkTo(order, device, zone);
}

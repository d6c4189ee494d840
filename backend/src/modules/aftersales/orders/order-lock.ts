import { FIELD_PROBLEMS } from '@app/contract';
import type { Type } from '@nestjs/common';
import { IsNull, type FindOptionsWhere } from 'typeorm';
import { AppError, invalid } from '../../../common/errors';
import type { Tx } from '../../../common/records';
import type { OrderEntry } from '../entries/entry.entity';
import { Order } from './order.entity';

/** Every write on an order starts here, so that a customer's cancellation cannot cross with an engineer's completion. */
export function lockOrder(tx: Tx, id: number, scope: FindOptionsWhere<Order> = {}): Promise<Order> {
  return tx.lock(Order, { ...scope, id, deleted_at: IsNull() });
}

/** For an order that a body names in `after_sales_order`, where a wrong id is bad input and not a wrong URL. */
export function lockNamedOrder(tx: Tx, id: number): Promise<Order> {
  return lockOrder(tx, id).catch((error: unknown) => {
    throw error instanceof AppError ? invalid({ after_sales_order: FIELD_PROBLEMS.noSuchRecord }) : error;
  });
}

/** An entry and its order. An entry of a deleted order is not found. */
export async function lockEntry<Entry extends OrderEntry>(
  tx: Tx,
  entity: Type<Entry>,
  id: number,
): Promise<{ entry: Entry; order: Order }> {
  const entry = await tx.lock(entity, id);
  return { entry, order: await lockOrder(tx, entry.after_sales_order) };
}

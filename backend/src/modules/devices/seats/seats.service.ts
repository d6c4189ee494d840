import { Injectable } from '@nestjs/common';
import { AppError } from '../../../common/errors';
import { Database, NOW, raw, sql, type Sql, type Tx } from '../../../common/records';
import { Customer, nameOfCustomer } from '../../customers';
import { LICENSED } from '../devices/device.view';
import type { SeatsDto } from './seats.dto';

export interface Seat {
  customer_id: number;
  software_id: number;
}

const REFUSALS_KEPT = 20;

/** The refusals, named `r`, that still call for action. */
const OPEN_REFUSALS = sql`seat_refusals r WHERE r.refused_at > ${NOW} - interval '30 days' AND NOT EXISTS (
  SELECT FROM devices d WHERE d.serial_number = r.serial_number AND d.software_id = r.software_id AND d.activated_at IS NOT NULL)`;

/** Counts seats, for each customer and software that has any bought, used or refused. */
function tally(where: Sql): Sql {
  return sql`
    SELECT customer_id, software_id, sum(bought)::bigint AS bought, sum(used)::bigint AS used, bool_or(refused) AS refused
    FROM (
      SELECT customer_id, software_id, quantity AS bought, 0 AS used, false AS refused FROM product_orders
      UNION ALL SELECT customer_id, software_id, 0, 1, false FROM devices d WHERE ${raw(LICENSED)} AND software_id IS NOT NULL
      UNION ALL SELECT customer_id, software_id, 0, 0, true FROM ${OPEN_REFUSALS}
    ) counted
    WHERE ${where} GROUP BY customer_id, software_id`;
}

/** A customer has as many seats for a software as they have bought. Each active, activated machine uses one. */
@Injectable()
export class Seats {
  constructor(private readonly db: Database) {}

  /**
   * The refusal for one more machine, if no seat is left. Whoever else asks for the same seats waits until this
   * transaction ends, and so counts its machine too.
   */
  async shortage(tx: Tx, { customer_id, software_id }: Seat): Promise<AppError | undefined> {
    tx.takeTurn(`seats ${customer_id} ${software_id}`);
    const values = await tx.row<{ software: string; bought: number; used: number }>(sql`
      SELECT s.name AS software, coalesce(bought, 0) AS bought, coalesce(used, 0) AS used
      FROM product_software s
        LEFT JOIN (${tally(sql`customer_id = ${customer_id} AND software_id = ${software_id}`)}) seats ON true
      WHERE s.id = ${software_id} AND EXISTS (SELECT FROM customers WHERE id = ${customer_id})`);
    return values && values.used >= values.bought ? new AppError('device.no_seat', { values }) : undefined;
  }

  noteRefusal(tx: Tx, { customer_id, software_id }: Seat, serial: string): void {
    const same = sql`customer_id = ${customer_id} AND software_id = ${software_id}`;
    tx.send(sql`
      INSERT INTO seat_refusals VALUES (${customer_id}, ${software_id}, ${serial}, ${NOW})
      ON CONFLICT (customer_id, software_id, serial_number) DO UPDATE SET refused_at = excluded.refused_at`);
    tx.send(sql`
      DELETE FROM seat_refusals WHERE ${same} AND serial_number IN (
        SELECT serial_number FROM seat_refusals WHERE ${same} ORDER BY refused_at DESC OFFSET ${REFUSALS_KEPT})`);
  }

  async ofCustomer(id: number): Promise<SeatsDto[]> {
    if (!(await this.db.manager.existsBy(Customer, { id }))) throw new AppError('record.not_found');
    return this.read(sql`customer_id = ${id}`, sql`true`);
  }

  /** Where more seats are used than bought, or a machine is waiting for one. */
  lacking(): Promise<SeatsDto[]> {
    return this.read(sql`true`, sql`used > bought OR (refused AND used = bought)`);
  }

  private read(whose: Sql, wanted: Sql): Promise<SeatsDto[]> {
    return this.db.rows<SeatsDto>(sql`
      SELECT c.id AS customer, ${raw(nameOfCustomer)} AS customer_name, s.id AS software, s.name AS software_name,
        bought, used, used > bought AS overused,
        array_to_json(ARRAY(
          SELECT json_build_object('serial_number', r.serial_number, 'refused_at', r.refused_at)
          FROM ${OPEN_REFUSALS} AND r.customer_id = c.id AND r.software_id = s.id ORDER BY r.refused_at DESC)) AS refusals
      FROM (${tally(whose)}) seats JOIN customers c ON c.id = customer_id JOIN product_software s ON s.id = software_id
      WHERE ${wanted} ORDER BY refused DESC, c.id, s.id`);
  }
}

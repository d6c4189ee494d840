import { LOCALES, type OrderStatus, type ResolutionStatus } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { requirePermission, type StaffActor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Reader, Writer } from '../../../common/listing';
import { sql, type Tx } from '../../../common/records';
import { Entries } from '../entries/entries.service';
import { lockOrder } from '../orders/order-lock';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { OrderDto } from '../orders/order.dto';
import { orderView } from '../orders/order.view';
import { PART } from '../parts/part-kind';
import { customerOrderView } from '../portal/outside-order.view';
import { Report } from '../reports/report.entity';
import { REPORT } from '../reports/report-kind';
import { ServiceLogsService } from '../service-logs/service-logs.service';
import type { FinishOrderDto } from './field-work.dto';

const STATUS_AFTER: Record<ResolutionStatus, OrderStatus> = {
  RESOLVED: 'completed',
  REJECTED: 'rejected',
  PENDING: 'processing',
};

async function lastPartOf(tx: Tx, orderId: number): Promise<number> {
  const [last] = await tx.rows<{ id: number }>(
    sql`SELECT id FROM order_parts WHERE after_sales_order = ${orderId} ORDER BY id DESC LIMIT 1`,
  );
  return last?.id ?? 0;
}

@Injectable()
export class FieldWorkService {
  constructor(
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly entries: Entries,
    private readonly logs: ServiceLogsService,
    private readonly workflow: OrderWorkflow,
  ) {}

  /** All or nothing, and once for each `Idempotency-Key`, because a phone on a factory floor will send it twice. */
  async finish(actor: StaffActor, id: number, body: FinishOrderDto): Promise<Json<OrderDto>> {
    requirePermission(actor, 'aftersales.add_service_log');
    requirePermission(actor, 'aftersales.add_report');
    const {
      type = 'onsite_service',
      content,
      service_at,
      service_end_at,
      parts = [],
      status,
      ...report
    } = body;
    return this.writer.create(actor, orderView, async (tx) => {
      const order = await lockOrder(tx, id);
      await this.logs.add(tx, order, { type, content, service_at, service_end_at });
      for (const part of parts) await this.entries.add(tx, PART, order, part);
      const added = await this.entries.add(tx, REPORT, order, report);
      await this.workflow.change(tx, order, { status: status ?? STATUS_AFTER[report.resolution_status] });
      if (added.signature) await this.seal(tx, added);
      return order;
    });
  }

  /** Notes what the signature covers: the parts so far, and the order as the visit leaves it. */
  private async seal(tx: Tx, { id, after_sales_order }: Report): Promise<void> {
    const copies = LOCALES.map(async (locale) => {
      const order = await this.reader.one(customerOrderView, after_sales_order, locale, { tx });
      return [locale, order.parse()] as const;
    });
    await tx.manager.update(Report, id, {
      signed_order: Object.fromEntries(await Promise.all(copies)),
      last_part_id: await lastPartOf(tx, after_sales_order),
    });
  }
}

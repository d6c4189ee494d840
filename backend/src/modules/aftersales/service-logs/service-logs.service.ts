import { FIELD_PROBLEMS, SERVICE_LOG_TYPE, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { invalid, problem } from '../../../common/errors';
import type { Json } from '../../../common/http';
import type { Tx } from '../../../common/records';
import { Entries } from '../entries/entries.service';
import type { EntryKind } from '../entries/entry-kind';
import { OrderNotices } from '../notices/order-notices';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { Order } from '../orders/order.entity';
import type { CreateServiceLogDto, ServiceLogDto, UpdateServiceLogDto } from './service-log.dto';
import { ServiceLog } from './service-log.entity';
import { serviceLogView } from './service-log.view';

const STARTED = wording('开始时间', 'Started');

export const SERVICE_LOG: EntryKind<ServiceLog, ServiceLogDto> = {
  entity: ServiceLog,
  view: serviceLogView,
  activity: 'service_log',
  noun: wording('服务记录', 'Service log'),
  summary: ({ type, content }) =>
    problem(wording('{type}：{content}', '{type}: {content}'), {
      type: SERVICE_LOG_TYPE.labels[type],
      content,
    }),
  fields: {
    type: { label: wording('方式', 'Type'), enumeration: SERVICE_LOG_TYPE },
    content: { label: wording('内容', 'Content') },
    service_at: { label: STARTED },
    service_end_at: { label: wording('结束时间', 'Ended') },
    remark: { label: wording('备注', 'Remark') },
  },
  check({ service_at, service_end_at }) {
    if (service_end_at && service_end_at < service_at)
      throw invalid({ service_end_at: problem(FIELD_PROBLEMS.before, { other: STARTED }) });
  },
};

@Injectable()
export class ServiceLogsService {
  constructor(
    private readonly entries: Entries,
    private readonly workflow: OrderWorkflow,
    private readonly notices: OrderNotices,
  ) {}

  create(actor: StaffActor, fields: CreateServiceLogDto): Promise<Json<ServiceLogDto>> {
    return this.entries.create(actor, SERVICE_LOG, fields.after_sales_order, (tx, order) =>
      this.add(tx, order, fields),
    );
  }

  async add(tx: Tx, order: Order, { service_at, ...values }: Partial<ServiceLog>): Promise<ServiceLog> {
    // With no start given, a log that has already ended began no later than that.
    const latestStart =
      values.service_end_at && values.service_end_at < tx.now ? values.service_end_at : tx.now;
    const log = await this.entries.add(tx, SERVICE_LOG, order, {
      ...values,
      service_at: service_at ?? latestStart,
    });
    await this.noteContact(tx, order, log);
    this.notices.serviceLogged(tx, order, log);
    return log;
  }

  update(actor: StaffActor, id: number, fields: UpdateServiceLogDto): Promise<Json<ServiceLogDto>> {
    return this.entries.update(actor, SERVICE_LOG, id, fields, (tx, order, log) =>
      this.noteContact(tx, order, log),
    );
  }

  /** Every kind of log but an internal note is a contact with the customer, and so may be the first response. */
  private async noteContact(tx: Tx, order: Order, { type, service_at }: ServiceLog): Promise<void> {
    if (type !== 'internal_note') await this.workflow.noteResponse(tx, order, service_at);
  }
}

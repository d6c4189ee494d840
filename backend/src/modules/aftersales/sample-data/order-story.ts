import type { OrderSource } from '@app/contract';
import type { INestApplicationContext } from '@nestjs/common';
import type { Actor, CustomerActor, StaffActor, VisitorActor } from '../../../common/access';
import { HOUR, MINUTE } from '../../../common/clock';
import { Database } from '../../../common/records';
import type { Dice } from '../../../common/samples';
import type { Schedule } from '../../calendar';
import type { Customer } from '../../customers';
import { Media } from '../../media';
import { ATTACHMENT_FILES } from '../attachments/attachment.entity';
import { FieldWorkService } from '../field-work/field-work.service';
import { LogisticsService } from '../logistics/logistics.service';
import { MessagesService } from '../messages/messages.service';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { UpdateOrderDto } from '../orders/order.dto';
import { OrdersService } from '../orders/orders.service';
import { OutsideActions } from '../portal/outside-actions.service';
import { trackedOrderView } from '../portal/outside-order.view';
import type { Outsider } from '../portal/outsider';
import { ServiceLogsService } from '../service-logs/service-logs.service';
import { sampleAlarmPhoto } from './drawings';
import { RATINGS, REPLIES, type SampleFault } from './faults';

export interface Cast {
  app: INestApplicationContext;
  dice: Dice;
  schedule: Schedule;
  manager: StaffActor;
  signature: string;
}

export interface Plot {
  at: Date;
  customer: Customer;
  deviceId?: number;
  engineer: StaffActor;
  fault: SampleFault;
  /** How far the order has come. */
  stage: 'new' | 'waiting' | 'visit' | 'cancelled' | 'done';
  /** One from the website names no customer. */
  source: Exclude<OrderSource, 'import'>;
}

/** Plays one order through the real services, so that its history, clock and figures are what real use would leave. */
export async function playOrder(
  { app, dice, schedule, manager, signature }: Cast,
  plot: Plot,
): Promise<void> {
  const { customer, engineer, fault, stage, source } = plot;
  const fromOutside = source !== 'staff';
  const db = app.get(Database);
  const outside = app.get(OutsideActions);
  let { at } = plot;
  /** The actor, some working minutes later. Where that is still to come, somebody worked after hours. */
  const later = <Who extends Actor>(who: Who, minutes: number): Who => {
    const latest = Math.max(at.getTime(), db.now.getTime() - MINUTE);
    const atWork = schedule.time.add(at, minutes * 60).getTime();
    at = new Date(atWork <= latest ? atWork : Math.min(at.getTime() + minutes * MINUTE, latest));
    return { ...who, at };
  };
  const owner: CustomerActor = {
    kind: 'customer',
    id: customer.id,
    sessionId: 0,
    viaWechat: false,
    ip: '',
    locale: manager.locale,
  };
  const visitor: VisitorActor = { kind: 'visitor', ip: '', locale: manager.locale };
  const caller = { staff: manager, portal: owner, label: visitor, website: visitor }[source];
  const urgent = (fault.part !== undefined && dice.percent(45)) || fault.alwaysUrgent === true;
  const { id } = await db.transaction({ ...caller, at }, (tx) =>
    app.get(OrderWorkflow).open(tx, {
      source,
      ...(source !== 'website' && { customer_id: customer.id, device_id: plot.deviceId }),
      company_name: customer.company_name,
      address: customer.address,
      contact_name: customer.full_name,
      phone_number: customer.phone_number,
      details: fault.details,
      category: fault.category,
      is_urgent: fromOutside && urgent,
      priority: urgent ? 'high' : dice.pick(['medium', 'medium', 'low'] as const),
    }),
  );
  const requester = (minutes: number): Outsider => ({
    actor: later(caller, minutes),
    orderId: id,
    sender: source === 'portal' ? 'customer' : 'reporter',
  });
  const edit = (who: StaffActor, fields: UpdateOrderDto): Promise<unknown> =>
    app.get(OrdersService).update(who, id, fields);
  const say = (who: StaffActor, body: string, is_public: boolean): Promise<unknown> =>
    app.get(MessagesService).create(who, { after_sales_order: id, body, is_public });

  if (fromOutside && stage !== 'done' && fault.part) {
    const file = await app
      .get(Media)
      .receive(ATTACHMENT_FILES, '报警界面（示例）.png', await sampleAlarmPhoto());
    await outside.attach(requester(1), { file });
  }
  if (stage === 'new') return;
  if (stage === 'cancelled') return void (await outside.cancel(requester(40), trackedOrderView));

  await edit(later(manager, 5 + dice.below(25)), { served_by_ids: [engineer.id], status: 'processing' });
  await app.get(ServiceLogsService).create(later(engineer, 5 + dice.below(urgent ? 25 : 60)), {
    after_sales_order: id,
    type: 'phone_call',
    content: fault.call,
  });
  if (stage === 'waiting') {
    await say(later(engineer, 10), REPLIES.索取照片, true);
    return void (await edit(later(engineer, 1), { waiting_on_customer: true }));
  }
  if (fault.part) {
    await say(later(engineer, 10), `仓库有${fault.part}现货，今天寄出。`, false);
    const sender = later(manager, 30);
    const parcel = {
      type: 'outbound',
      company: dice.pick(['shunfeng', 'jd', 'debang'] as const),
      remark: fault.part,
      sent_at: at,
    } as const;
    await app.get(LogisticsService).create(sender, {
      ...parcel,
      after_sales_order: id,
      tracking_number: `SAMPLE${100_000 + dice.below(900_000)}`,
    });
    if (source === 'portal') await say(later(manager, 2), REPLIES.配件已寄出, true);
    if (source === 'portal' && stage === 'visit')
      await outside.write(requester(12), { body: '好的。工程师到厂后请在门卫处登记，我下去接。' });
  }
  /** The start of the hour in which so many working hours from a moment end. */
  const slot = (from: Date, hours: number): Date => {
    const within = schedule.time.add(from, hours * 3600 + 1);
    return new Date(Math.floor(within.getTime() / HOUR) * HOUR);
  };
  const onSite = fault.category !== 'software';
  if (stage === 'visit') {
    if (onSite) await edit(later(manager, 15), { visit_at: slot(db.now, 1 + dice.below(urgent ? 2 : 10)) });
    return;
  }

  const wait = 1 + dice.below(urgent ? 7 : 27);
  if (onSite) await edit(later(manager, 10), { visit_at: slot(at, wait) });
  await app.get(FieldWorkService).finish(later(engineer, wait * 60 + 45), id, {
    type: onSite ? 'onsite_service' : 'remote_assistance',
    content: fault.work,
    parts: fault.part
      ? [{ name: fault.part, old_serial: `P${24_000 + id}`, new_serial: `P${26_000 + id}` }]
      : [],
    problem_category: fault.problem,
    resolution_status: 'RESOLVED',
    internal_report: fault.part ? '旧件已带回，待返厂分析。' : '',
    customer_summary: fault.summary,
    ...(onSite && { signer: customer.full_name, signature }),
  });
  if (fromOutside && dice.percent(85))
    await outside.rate(requester(90), trackedOrderView, dice.pick(RATINGS));
}

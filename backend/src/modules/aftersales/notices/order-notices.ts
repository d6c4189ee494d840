import { ORDER_STATUS, SERVICE_LOG_TYPE, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { sql, type Tx } from '../../../common/records';
import { Notifications, type Notice } from '../../notifications';
import { describeParcel } from '../logistics/describe-parcel';
import type { Logistics } from '../logistics/logistics.entity';
import type { Message } from '../messages/message.entity';
import { idsOf, type Person, type Reassignment } from '../orders/assignees';
import type { Order } from '../orders/order.entity';
import type { ServiceLog } from '../service-logs/service-log.entity';
import { messagePayload, orderPayload, parcelPayload, serviceLogPayload } from './order-payloads';
import { assignees, SERVICE_TEAM, whoeverHandles } from './order-recipients';
import { describeFault, describeReassignment, namesOf, titleOf, typed } from './order-words';

export type Deadline = 'response' | 'resolution';

type OrderNotice = Omit<Notice, 'link' | 'permission'> & Partial<Pick<Notice, 'permission'>>;

function linkTo({ id }: Order): string {
  return `/aftersales-orders/${id}/show`;
}

function toCustomer({ id, customer_id, order_number, status }: Order, summary: Wording): Notice['customer'] {
  const message = {
    reference: order_number,
    status: ORDER_STATUS.labels[status],
    summary,
    path: `/portal/orders/${id}`,
  };
  return customer_id ? { id: customer_id, message } : undefined;
}

/** Each method is called inside the transaction of the change, after the order is written. */
@Injectable()
export class OrderNotices {
  constructor(private readonly notifications: Notifications) {}

  opened(tx: Tx, order: Order, people: Person[]): void {
    const title = titleOf(order.is_urgent ? 'urgent' : 'submitted', order);
    const common = { body: describeFault(order), payload: { served_by_ids: idsOf(people) } };
    if (order.source !== 'staff') {
      this.send(tx, order, {
        ...common,
        event: 'order.submitted',
        to: SERVICE_TEAM,
        preference: 'submission',
        title,
      });
      return;
    }
    this.send(tx, order, {
      ...common,
      event: 'order.created',
      to: idsOf(people),
      preference: 'assigned_to_me',
      title: people.length > 0 ? titleOf('assigned', order, { people: namesOf(people) }) : title,
    });
  }

  statusChanged(tx: Tx, order: Order, previous_status: Order['status']): void {
    this.send(tx, order, {
      event: 'order.status_changed',
      to: tx.actor.kind === 'staff' ? assignees(order) : whoeverHandles(order),
      preference: 'status_change',
      title: titleOf('status', order, { status: ORDER_STATUS.labels[order.status] }),
      body: typed(order.details),
      payload: { previous_status },
      customer: toCustomer(order, typed(order.details)),
    });
  }

  /** Those who join hear that they were assigned. Those who stay or leave hear of the change. */
  reassigned(tx: Tx, order: Order, change: Reassignment): void {
    const [added, removed] = [idsOf(change.added), idsOf(change.removed)];
    if (added.length > 0) {
      this.send(tx, order, {
        event: 'order.assignees_changed',
        to: added,
        preference: 'assigned_to_me',
        title: titleOf('assigned', order, { people: namesOf(change.added) }),
        body: describeFault(order),
      });
    }
    this.send(tx, order, {
      event: 'order.assignees_changed',
      to: sql`${assignees(order)} UNION SELECT unnest(${removed}::integer[]) EXCEPT SELECT unnest(${added}::integer[])`,
      preference: 'personnel_assignment',
      title: titleOf('restaffed', order),
      body: describeReassignment(change),
      payload: { added_ids: added, removed_ids: removed },
    });
  }

  deleted(tx: Tx, order: Order): void {
    this.notifications.withdraw(tx, linkTo(order));
  }

  parcelAdded(tx: Tx, order: Order, parcel: Logistics): void {
    this.send(tx, order, {
      event: 'order.logistics_added',
      permission: 'aftersales.view_logistics',
      to: assignees(order),
      preference: 'logistics',
      title: titleOf('parcel', order),
      body: describeParcel(parcel),
      payload: { logistics: parcelPayload(parcel) },
    });
  }

  serviceLogged(tx: Tx, order: Order, log: ServiceLog): void {
    this.send(tx, order, {
      event: 'order.service_logged',
      permission: 'aftersales.view_service_log',
      to: assignees(order),
      preference: 'service_log',
      title: titleOf('serviceLog', order, { type: SERVICE_LOG_TYPE.labels[log.type] }),
      body: typed(log.content),
      payload: { service_log: serviceLogPayload(log) },
    });
  }

  /** An internal note goes nowhere. */
  messageAdded(tx: Tx, order: Order, message: Message): void {
    const common = { body: typed(message.body), payload: { message: messagePayload(message) } };
    if (message.sender !== 'staff') {
      const title = titleOf('customerWrote', order);
      this.send(tx, order, { ...common, event: 'order.customer_wrote', to: whoeverHandles(order), title });
    } else if (message.is_public) {
      const title = titleOf('staffReplied', order);
      const customer = toCustomer(order, common.body);
      this.send(tx, order, { ...common, event: 'order.staff_replied', to: [], title, customer });
    }
  }

  dueSoon(tx: Tx, order: Order, deadline: Deadline, time: string): void {
    this.send(tx, order, {
      event: 'order.due_soon',
      to: whoeverHandles(order),
      title: titleOf(deadline, order, { time }),
      body: describeFault(order),
      payload: { deadline },
    });
  }

  private send(tx: Tx, order: Order, notice: OrderNotice): void {
    this.notifications.send(tx, {
      permission: 'aftersales.view_order',
      link: linkTo(order),
      ...notice,
      payload: notice.payload && { order: orderPayload(order), ...notice.payload },
    });
  }
}

import { DEVICE_EVENT, HARDWARE_PART } from '@app/contract';
import type { ReactNode } from 'react';
import type {
  DeviceDto,
  DeviceEventDto,
  LogisticsDto,
  MachineHistoryDto,
  MachineOrderDto,
  PartDto,
} from '../../../api/generated';
import { locale } from '../../../i18n/locale';
import { dotted, staffName } from '../../../lib/names';
import { businessTime } from '../../../lib/time';
import { WarrantyChip } from '../../../references/device-notes';
import { orderPath } from '../../../references/order-paths';
import { OrderStatusChip } from '../../../references/OrderStatusChip';
import { text } from './text';

export const TOPICS = ['orders', 'parcels', 'parts', 'hardware', 'license'] as const;
export type Topic = (typeof TOPICS)[number];

/** One line of a machine's life. */
export interface Moment {
  topic: Topic | 'milestone';
  /** An instant or, for a milestone, a day. */
  at: string;
  title: string;
  to?: string;
  badge?: ReactNode;
  lines?: string[];
  note?: string | null;
}

function change(before: string | null, after: string | null): string {
  return before ? `${before} → ${after || '—'}` : (after ?? '');
}

function ofOrder(order: MachineOrderDto): Moment {
  return {
    topic: 'orders',
    at: order.created_at,
    title: text.order({ number: order.order_number }),
    to: orderPath(order.id),
    badge: (
      <>
        <OrderStatusChip status={order.status} />
        <WarrantyChip covered={order.in_warranty} />
      </>
    ),
    lines: [order.details],
    note: dotted(order.company_name, order.rating !== null && text.rating({ score: order.rating })),
  };
}

function onOrder(entry: LogisticsDto | PartDto): Pick<Moment, 'to' | 'note'> {
  return {
    to: orderPath(entry.after_sales_order),
    note: dotted(
      text.order({ number: entry.as_order_order_number }),
      entry.operator && staffName(entry.operator),
    ),
  };
}

function ofParcel(parcel: LogisticsDto): Moment {
  return {
    topic: 'parcels',
    at: parcel.sent_at ?? parcel.created_at,
    title: parcel.type_display,
    lines: [
      dotted(
        `${parcel.company_display} ${parcel.tracking_number}`,
        parcel.received_at && text.received,
        parcel.remark,
      ),
    ],
    ...onOrder(parcel),
  };
}

function ofPart(part: PartDto): Moment {
  return {
    topic: 'parts',
    at: part.created_at,
    title: text.replaced({ name: part.name }),
    lines: [change(part.old_serial, part.new_serial)],
    ...onOrder(part),
  };
}

/** The parts that one heartbeat reported make one line. */
function ofEvent(event: DeviceEventDto, events: DeviceEventDto[]): Moment[] {
  const { kind, created_at: at, operator_name: note } = event;
  const title = DEVICE_EVENT.label(kind, locale);
  if (kind !== 'hardware')
    return [{ topic: 'license', at, title, note, lines: [change(event.old_value, event.new_value)] }];
  const together = events.filter((other) => other.kind === kind && other.created_at === at);
  if (together[0] !== event) return [];
  const lines = together
    .map(
      ({ part, old_value, new_value }) =>
        `${part && HARDWARE_PART.label(part, locale)} ${change(old_value, new_value)}`,
    )
    .reverse();
  return [
    {
      topic: 'hardware',
      at,
      note,
      lines,
      title: together.some((each) => each.old_value) ? title : text.firstReport,
    },
  ];
}

/** Everything that is known of the machine, newest first. */
export function momentsOf(
  device: DeviceDto,
  { orders, parcels, parts, events }: MachineHistoryDto,
): Moment[] {
  const milestone = (at: string | null, title: string): Moment[] =>
    at ? [{ topic: 'milestone', at, title }] : [];
  return [
    ...parts.map(ofPart),
    ...parcels.map(ofParcel),
    ...orders.map(ofOrder),
    ...events.flatMap((event) => ofEvent(event, events)),
    ...milestone(device.in_warranty ? null : device.warranty_ends_on, text.warrantyEnded),
    ...milestone(device.delivered_on, text.delivered),
  ].sort((a, b) => businessTime(b.at).toMillis() - businessTime(a.at).toMillis());
}

import { HARDWARE_PART, type DeviceEventKind, type HardwarePart } from '@app/contract';
import { NOW, sql, type Tx } from '../../../common/records';
import type { Device } from './device.entity';

/** A line in a machine's history. A transfer's values are customer ids, and a hardware change's are serials. */
export interface DeviceEvent {
  device_id: number;
  kind: DeviceEventKind;
  part?: HardwarePart;
  old_value?: string | null;
  new_value?: string | null;
}

/** What a write means for the machine's history. Fields that it leaves undefined stay as they are. */
export function eventsOf(before: Device, after: Partial<Device>): DeviceEvent[] {
  const changed = (field: keyof Device): boolean =>
    after[field] !== undefined && after[field] !== before[field];
  const events: Omit<DeviceEvent, 'device_id'>[] = [];
  if (changed('customer_id')) {
    events.push({
      kind: 'transferred',
      old_value: `${before.customer_id}`,
      new_value: `${after.customer_id}`,
    });
  }
  if (changed('is_active')) events.push({ kind: after.is_active ? 'reactivated' : 'deactivated' });
  if (changed('activation_code')) events.push({ kind: before.activation_code ? 'reissued' : 'activated' });
  for (const part of HARDWARE_PART.values.filter(changed)) {
    events.push({ kind: 'hardware', part, old_value: before[part], new_value: after[part] });
  }
  return events.map((event) => ({ ...event, device_id: before.id }));
}

export function recordEvents(tx: Tx, events: DeviceEvent[]): void {
  if (events.length === 0) return;
  tx.send(sql`
    INSERT INTO device_events (created_at, operator_id, device_id, kind, part, old_value, new_value)
    SELECT ${NOW}, ${tx.actor.kind === 'staff' ? tx.actor.id : null}, device_id, kind, part, old_value, new_value
    FROM json_populate_recordset(NULL::device_events, ${JSON.stringify(events)})`);
}

import { HARDWARE_PART } from '@app/contract';
import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import type { DeviceActor } from '../../../common/access';
import { HOUR } from '../../../common/clock';
import { AppError, tooFast } from '../../../common/errors';
import { Database, join, raw, sql, type Tx } from '../../../common/records';
import { searchTextOf } from '../../../common/search';
import { eventsOf, recordEvents } from '../devices/device-events';
import { Device, searchableDevice } from '../devices/device.entity';
import type { HeartbeatDto, HeartbeatReplyDto } from './machine.dto';

/** Two machines that share one code would otherwise fill the history at every beat. */
const CHANGES_AN_HOUR = 20;

/** Heartbeats bypass `Tx.update`, because they must not raise the revision under someone's open form. */
@Injectable()
export class Heartbeats {
  constructor(private readonly db: Database) {}

  async beat(actor: DeviceActor, hardware: HeartbeatDto): Promise<HeartbeatReplyDto> {
    const ip = ipaddr.isValid(actor.ip) ? ipaddr.process(actor.ip).toString().split('%')[0] : null;
    const unchanged = HARDWARE_PART.values.map(
      (part) => sql`(${hardware[part] === undefined} OR ${raw(part)} IS NOT DISTINCT FROM ${hardware[part]})`,
    );
    const seen = await this.db.row<HeartbeatReplyDto & { unchanged: boolean }>(sql`
      UPDATE devices SET last_seen_at = ${actor.at ?? this.db.now}, ip = ${ip} WHERE id = ${actor.id}
      RETURNING last_seen_at, license_expires_on, ${join(unchanged, ' AND ')} AS unchanged`);
    if (!seen) throw new AppError('access.unauthenticated');
    if (!seen.unchanged) await this.db.transaction(actor, (tx) => this.storeHardware(tx, actor.id, hardware));
    return { last_seen_at: seen.last_seen_at, license_expires_on: seen.license_expires_on };
  }

  private async storeHardware(tx: Tx, id: number, hardware: HeartbeatDto): Promise<void> {
    const device = await tx.lock(Device, id);
    const events = eventsOf(device, hardware);
    // Beats that arrive together, as after a stall, all carry the change that the first of them stores.
    if (events.length === 0) return;
    await this.assertRoomInHistory(tx, id);
    recordEvents(tx, events);
    const search_text = searchTextOf(searchableDevice(tx.manager.merge(Device, device, hardware)));
    await tx.manager.update(Device, id, { ...hardware, search_text });
  }

  private async assertRoomInHistory(tx: Tx, id: number): Promise<void> {
    const hourAgo = new Date(tx.now.getTime() - HOUR);
    const oldest = await tx.row<{ created_at: Date }>(sql`
      SELECT created_at FROM device_events
      WHERE device_id = ${id} AND kind = 'hardware' AND operator_id IS NULL AND created_at > ${hourAgo}
      ORDER BY created_at DESC OFFSET ${CHANGES_AN_HOUR - 1} LIMIT 1`);
    if (oldest) throw tooFast(oldest.created_at, hourAgo);
  }
}

import { HARDWARE_PART } from '@app/contract';
import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import type { DeviceActor } from '../../../common/access';
import { RateLimits } from '../../../common/attempts';
import { HOUR } from '../../../common/clock';
import { AppError } from '../../../common/errors';
import { Database, join, raw, sql, type Tx } from '../../../common/records';
import { searchTextOf } from '../../../common/search';
import { eventsOf, recordEvents } from '../devices/device-events';
import { Device, searchableDevice } from '../devices/device.entity';
import type { HeartbeatDto, HeartbeatReplyDto } from './machine.dto';

/** Two machines that share one code would otherwise fill the history at every beat. */
const HARDWARE_CHANGES = { name: 'hardware changes', calls: 20, per: HOUR };

/** Heartbeats bypass `Tx.update`, because they must not raise the revision under someone's open form. */
@Injectable()
export class Heartbeats {
  constructor(
    private readonly db: Database,
    private readonly rates: RateLimits,
  ) {}

  async beat(actor: DeviceActor, hardware: HeartbeatDto): Promise<HeartbeatReplyDto> {
    const ip = ipaddr.isValid(actor.ip) ? ipaddr.process(actor.ip).toString().split('%')[0] : null;
    const unchanged = HARDWARE_PART.values.map(
      (part) => sql`(${hardware[part] === undefined} OR ${raw(part)} IS NOT DISTINCT FROM ${hardware[part]})`,
    );
    const seen = await this.db.row<HeartbeatReplyDto & { unchanged: boolean }>(sql`
      UPDATE devices SET last_seen_at = ${actor.at ?? this.db.now}, ip = ${ip} WHERE id = ${actor.id}
      RETURNING last_seen_at, license_expires_on, ${join(unchanged, ' AND ')} AS unchanged`);
    if (!seen) throw new AppError('access.unauthenticated');
    if (!seen.unchanged) {
      await this.rates.count(HARDWARE_CHANGES, String(actor.id));
      await this.db.transaction(actor, (tx) => this.storeHardware(tx, actor.id, hardware));
    }
    return { last_seen_at: seen.last_seen_at, license_expires_on: seen.license_expires_on };
  }

  private async storeHardware(tx: Tx, id: number, hardware: HeartbeatDto): Promise<void> {
    const device = await tx.lock(Device, id);
    recordEvents(tx, eventsOf(device, hardware));
    const search_text = searchTextOf(searchableDevice(tx.manager.merge(Device, device, hardware)));
    await tx.manager.update(Device, id, { ...hardware, search_text });
  }
}

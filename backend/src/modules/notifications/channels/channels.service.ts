import { eventsOf } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { ChannelSettings } from './channel-settings';
import type { ChannelDto, CreateChannelDto, UpdateChannelDto } from './channel.dto';
import { Channel } from './channel.entity';
import { channelView } from './channel.view';

@Injectable()
export class ChannelsService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly settings: ChannelSettings,
  ) {}

  create(actor: StaffActor, { kind, ...fields }: CreateChannelDto): Promise<Json<ChannelDto>> {
    const start = { kind, events: eventsOf(kind).usual };
    const values = { ...start, ...this.settings.toStore(Object.assign(new Channel(), start), fields) };
    return this.writer.create(actor, channelView, (tx) => tx.insert(Channel, values));
  }

  update(actor: StaffActor, id: number, fields: UpdateChannelDto): Promise<Json<ChannelDto>> {
    return this.writer.change(actor, channelView, id, async (tx) => {
      const channel = await tx.lock(Channel, id);
      const changes = await tx.update(channel, this.settings.toStore(channel, fields));
      // What was wrong with the old settings is no longer known to be.
      if (Object.keys(changes).some((field) => !['name', 'events', 'locale'].includes(field))) {
        tx.send(sql`UPDATE notice_channels SET problem = NULL, paused_until = NULL WHERE id = ${id}`);
      }
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const channel = await tx.lock(Channel, id);
      tx.send(sql`DELETE FROM notice_deliveries WHERE channel_id = ${id}`);
      return tx.remove(channel);
    });
  }
}

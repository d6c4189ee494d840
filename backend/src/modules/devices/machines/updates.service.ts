import { Injectable } from '@nestjs/common';
import type { DeviceActor } from '../../../common/access';
import { Database, sql } from '../../../common/records';
import { Downloads } from '../../products';
import type { UpdateCheckDto } from './machine.dto';

@Injectable()
export class Updates {
  constructor(
    private readonly db: Database,
    private readonly downloads: Downloads,
  ) {}

  /** A licensed machine owns its software, so it also gets files that are kept for customers. */
  async check({ id, locale }: DeviceActor): Promise<UpdateCheckDto> {
    const software = await this.db.value<number | null>(
      sql`SELECT software_id FROM devices WHERE id = ${id}`,
    );
    const latest = software ? await this.downloads.newestFor(software, locale) : undefined;
    return { latest: latest ?? null };
  }
}

import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { can, type Actor, type StaffActor, type StaffIdentity } from '../../../common/access';
import { networkOf, RateLimits } from '../../../common/attempts';
import { MINUTE } from '../../../common/clock';
import { AppError } from '../../../common/errors';
import { Reader, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { Config } from '../../../config';
import { recordEvents } from '../devices/device-events';
import { deviceSummaryView } from '../devices/device-summary';
import { Device } from '../devices/device.entity';
import type { LabelDto, ScannedLabelDto } from './label.dto';
import { labelList } from './label.view';

/** Roomy enough for a factory behind one address. */
const SCANS = { name: 'label scans', calls: 120, per: 10 * MINUTE };

const TOKEN = /^[\w-]{22}$/;

/** Every machine has one live label. Printing it again gives the same one, until it is revoked. */
@Injectable()
export class Labels {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly rates: RateLimits,
    private readonly config: Config,
  ) {}

  /** The machine that carries this label. An unknown or revoked one is a 404. Call it outside any transaction. */
  async deviceOf(actor: Actor, token: string): Promise<Device> {
    await this.rates.count(SCANS, networkOf(actor.ip));
    const device = TOKEN.test(token) && (await this.db.manager.findOneBy(Device, { label_token: token }));
    if (!device) throw new AppError('record.not_found');
    return device;
  }

  async scan(actor: Actor, token: string, locale: Locale, staff?: StaffIdentity): Promise<ScannedLabelDto> {
    const { id } = await this.deviceOf(actor, token);
    const { serial_number, product } = (await this.reader.one(deviceSummaryView, id, locale)).parse();
    const device_id = staff && can(staff, 'devices.view_device') ? id : null;
    return { serial_number, product_name: product?.name ?? null, device_id };
  }

  list(query: ListQuery): Promise<Page<LabelDto>> {
    const { publicUrl } = this.config;
    if (!publicUrl) throw new AppError('server.no_public_url');
    // With no language in the path, the site picks the scanner's own.
    return this.reader.list(labelList, query, {
      finish: (label) => ({ ...label, url: `${publicUrl}/report/${label.url}` }),
    });
  }

  revoke(actor: StaffActor, id: number): Promise<void> {
    return this.db.transaction(actor, async (tx) => {
      await tx.lock(Device, id);
      tx.send(sql`UPDATE devices SET label_token = DEFAULT, revision = revision + 1 WHERE id = ${id}`);
      recordEvents(tx, [{ device_id: id, kind: 'label_revoked' }]);
      tx.audit({ action: 'revoke_label', resource: 'devices', recordId: id });
    });
  }
}

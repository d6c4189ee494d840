import { SITE_TASK, translated, wording, type Locale, type SitePage, type SiteTask } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { Database, sql } from '../../../common/records';
import { Config } from '../../../config';
import { SitePicturesService } from '../pictures/site-pictures.service';
import type { PublicSiteDto, SiteSettingsDto, SiteTaskDto, UpdateSiteSettingsDto } from './site-settings.dto';
import { SiteSettings } from './site-settings.entity';

/** Stand in until the company has given its own. */
const NEUTRAL = {
  name: wording('激光设备', 'Laser Systems'),
  description: wording(
    '激光设备、配套软件与售后服务。',
    'Laser equipment, its software and after-sales service.',
  ),
};

@Injectable()
export class SiteSettingsService {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
    private readonly pictures: SitePicturesService,
  ) {}

  async get(): Promise<SiteSettingsDto> {
    const settings = await this.db.manager.findOneByOrFail(SiteSettings, { id: 1 });
    return Object.assign(settings, { url: this.config.publicUrl ?? null });
  }

  async getPublic(locale: Locale): Promise<PublicSiteDto> {
    const all = await this.get();
    const text = (field: 'name' | 'description' | 'fullName' | 'shortName' | 'address' | 'hours'): string =>
      translated(all[field], all[`${field}_en`], locale);
    const shortName = text('shortName') || text('fullName') || NEUTRAL.name[locale];
    const { url, separator, indexable, trailingSlash, twitter, defaultLocale } = all;
    const { phone, email, icp, police, logo, policeBadge } = all;
    return {
      ...{ url, separator, indexable, trailingSlash, twitter, defaultLocale },
      ...{ shortName, phone, email, icp, police, logo, policeBadge },
      name: text('name') || shortName,
      description: text('description') || NEUTRAL.description[locale],
      fullName: text('fullName') || shortName,
      address: text('address'),
      hours: text('hours'),
      policeCode: all.policeCode || police.replace(/\D/g, ''),
      currentLocale: locale,
      timeZone: this.config.timeZone,
    };
  }

  async update(actor: StaffActor, fields: UpdateSiteSettingsDto): Promise<SiteSettingsDto> {
    await this.db.transaction(actor, (tx) =>
      this.pictures.whileEditing(tx, async (find) => {
        const settings = await tx.lock(SiteSettings, 1);
        tx.assertCurrent(settings, fields.revision);
        const logo = fields.logo && (await find(fields.logo, 'logo'));
        const policeBadge = fields.policeBadge && (await find(fields.policeBadge, 'policeBadge'));
        await tx.update(settings, Object.assign(fields, { logo, policeBadge }));
      }),
    );
    return this.get();
  }

  async tasks(): Promise<SiteTaskDto[]> {
    const { fullName, shortName, phone, email, address, logo, icp, url } = await this.get();
    const reviewed = await this.db.value<Record<SitePage, boolean>>(
      sql`SELECT json_object_agg(name, is_reviewed) FROM site_pages`,
    );
    const filled: Record<SiteTask, unknown> = {
      company: fullName && shortName,
      contact: phone && email && address,
      logo,
      icp,
      public_url: url,
      products: await this.db.row(sql`SELECT FROM product_displays WHERE is_active LIMIT 1`),
      ...reviewed,
    };
    return SITE_TASK.values.map((task) => ({ task, done: Boolean(filled[task]) }));
  }
}

import { SITE_LIMITS, type Locale } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity } from '../../../common/records';
import type { SitePictureDto } from '../pictures/site-picture.dto';

/** There is one row. */
@Entity('site_settings')
@Described({ resource: 'site-settings' })
export class SiteSettings extends RevisionedEntity {
  @Column('varchar', { length: SITE_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: SITE_LIMITS.name.max })
  name_en: string;

  @Column('varchar', { length: SITE_LIMITS.description.max })
  description: string;

  @Column('varchar', { length: SITE_LIMITS.description.max })
  description_en: string;

  @Column('varchar', { length: SITE_LIMITS.separator.max })
  separator: string;

  @Column('varchar', { length: SITE_LIMITS.twitter.max })
  twitter: string;

  @Column('varchar', { length: SITE_LIMITS.fullName.max })
  fullName: string;

  @Column('varchar', { length: SITE_LIMITS.fullName.max })
  fullName_en: string;

  @Column('varchar', { length: SITE_LIMITS.shortName.max })
  shortName: string;

  @Column('varchar', { length: SITE_LIMITS.shortName.max })
  shortName_en: string;

  @Column('varchar', { length: SITE_LIMITS.address.max })
  address: string;

  @Column('varchar', { length: SITE_LIMITS.address.max })
  address_en: string;

  @Column('varchar', { length: SITE_LIMITS.hours.max })
  hours: string;

  @Column('varchar', { length: SITE_LIMITS.hours.max })
  hours_en: string;

  @Column('varchar', { length: SITE_LIMITS.phone.max })
  phone: string;

  @Column('varchar', { length: SITE_LIMITS.icp.max })
  icp: string;

  @Column('varchar', { length: SITE_LIMITS.police.max })
  police: string;

  @Column('varchar', { length: SITE_LIMITS.policeCode.max })
  policeCode: string;

  @Column('varchar', { length: SITE_LIMITS.email.max })
  email: string;

  @Column('boolean')
  indexable: boolean;

  @Column('boolean')
  trailingSlash: boolean;

  @Column('text')
  defaultLocale: Locale;

  @Column('jsonb', { nullable: true })
  logo: SitePictureDto | null;

  @Column('jsonb', { nullable: true })
  policeBadge: SitePictureDto | null;
}

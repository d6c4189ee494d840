import type { Locale } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity } from '../../../common/records';
import type { SitePictureDto } from '../pictures/site-picture.dto';

/** There is one row. */
@Entity('site_settings')
@Described({ resource: 'site-settings' })
export class SiteSettings extends RevisionedEntity {
  @Column('text')
  name: string;

  @Column('text')
  name_en: string;

  @Column('text')
  description: string;

  @Column('text')
  description_en: string;

  @Column('text')
  separator: string;

  @Column('text')
  twitter: string;

  @Column('text')
  fullName: string;

  @Column('text')
  fullName_en: string;

  @Column('text')
  shortName: string;

  @Column('text')
  shortName_en: string;

  @Column('text')
  address: string;

  @Column('text')
  address_en: string;

  @Column('text')
  hours: string;

  @Column('text')
  hours_en: string;

  @Column('text')
  phone: string;

  @Column('text')
  icp: string;

  @Column('text')
  police: string;

  @Column('text')
  policeCode: string;

  @Column('text')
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

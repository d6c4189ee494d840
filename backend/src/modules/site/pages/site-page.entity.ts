import { PAGE_LIMITS, type SitePage } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity } from '../../../common/records';
import type { SitePictureDto } from '../pictures/site-picture.dto';
import type { PageFigureDto, PageSectionDto } from './site-page.dto';

/** One row for each page, made by the migration. */
@Entity('site_pages')
@Described({ resource: 'site-pages' })
export class PageContent extends RevisionedEntity {
  @Column('text')
  name: SitePage;

  @Column('boolean')
  is_reviewed: boolean;

  @Column('varchar', { length: PAGE_LIMITS.title.max })
  title: string;

  @Column('varchar', { length: PAGE_LIMITS.title.max })
  title_en: string;

  @Column('varchar', { length: PAGE_LIMITS.lead.max })
  lead: string;

  @Column('varchar', { length: PAGE_LIMITS.lead.max })
  lead_en: string;

  @Column('jsonb', { nullable: true })
  picture: SitePictureDto | null;

  @Column('jsonb')
  figures: PageFigureDto[];

  @Column('jsonb')
  sections: PageSectionDto[];
}

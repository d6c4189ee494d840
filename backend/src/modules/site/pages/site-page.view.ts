import { columnsOf, defineList, defineView } from '../../../common/listing';
import type { SitePageDto } from './site-page.dto';

export const sitePageView = defineView<SitePageDto>({
  table: 'site_pages',
  alias: 'pg',
  fields: columnsOf('pg', [
    'id',
    'created_at',
    'revision',
    'name',
    'is_reviewed',
    'title',
    'title_en',
    'lead',
    'lead_en',
    'picture',
    'figures',
    'sections',
  ]),
});

export const sitePageList = defineList(sitePageView, { sort: ['name'], defaultSort: ['id', 'ASC'] });

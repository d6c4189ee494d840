import {
  byFlag,
  byId,
  columnsOf,
  defineList,
  defineView,
  translated,
  type List,
  type View,
} from '../../../common/listing';
import { sql } from '../../../common/records';
import { matching } from '../../../common/search';
import { mediaFacts, mediaUrl } from '../../media';
import { byTag, translatedTags } from '../tags';
import { lacksEnglish } from '../translation';
import type { ProductFileDto, PublicFileDto } from './product-file.dto';

const { name: file_name, ...facts } = mediaFacts('pf.file', ['name', 'size', 'sha256']);

/** Every active file, those for customers too. */
const publishedFileView = defineView<PublicFileDto>({
  table: 'product_files',
  alias: 'pf',
  where: 'pf.is_active',
  fields: {
    ...columnsOf('pf', [
      'id',
      'version',
      'customers_only',
      'is_active',
      'created_at',
      'updated_at',
      'published_at',
    ]),
    name: translated('pf.name'),
    description: translated('pf.description'),
    tags: translatedTags('pf'),
    software: 'pf.software_id',
    software_name: '(SELECT sw.name FROM product_software sw WHERE sw.id = pf.software_id)',
    url: mediaUrl('pf.file'),
    file_name,
    ...facts,
  },
});

export const publicFileView = defineView({
  ...publishedFileView,
  where: 'pf.is_active AND NOT pf.customers_only',
});

export const productFileView = defineView<ProductFileDto>({
  table: 'product_files',
  alias: 'pf',
  fields: {
    ...publishedFileView.fields,
    ...columnsOf('pf', ['name', 'name_en', 'description', 'description_en', 'tags', 'tags_en', 'revision']),
    products: 'ARRAY(SELECT product_id FROM product_file_links WHERE file_id = pf.id ORDER BY product_id)',
    untranslated: lacksEnglish('pf'),
  },
});

const search = matching('pf.search_text');
const filters = {
  product: byId(
    (comparison) => sql`pf.id IN (SELECT file_id FROM product_file_links WHERE product_id ${comparison})`,
  ),
  software: byId('pf.software_id'),
  tag: byTag('pf'),
};

export const productFileList = defineList(productFileView, {
  search,
  sort: ['name', 'version', 'size', 'is_active', 'updated_at', 'published_at'],
  filters: {
    ...filters,
    is_active: byFlag('pf.is_active', 'Published files.'),
    customers_only: byFlag('pf.customers_only', 'Files kept for the owners of their software.'),
    untranslated: byFlag(lacksEnglish('pf'), 'Files with text that has no English form.'),
  },
});

function downloadList(view: View<PublicFileDto>): List<PublicFileDto> {
  return defineList(view, {
    search,
    sort: ['name', 'size', 'updated_at', 'published_at'],
    defaultSort: ['published_at', 'DESC'],
    filters,
    translated: true,
  });
}

export const publicFileList = downloadList(publicFileView);
export const publishedFileList = downloadList(publishedFileView);

import { byFlag, columnsOf, defineList, defineView, many, one, translated } from '../../../common/listing';
import { matching } from '../../../common/search';
import { previewView, thumbnailView } from '../pictures/picture.view';
import { byTag, translatedTags } from '../tags';
import { CHINESE, lacksEnglish } from '../translation';
import type { ProductDto, ProductNameDto, PublicProductDto } from './product.dto';

const chineseAlone = (field: string): string =>
  `@.${field} like_regex "${CHINESE}" && !exists(@.${field}_en ? (@ != ""))`;
const PANELS_LACK_ENGLISH = `coalesce(p.panels::jsonb @? '$.sections[*] ? (${chineseAlone('title')} || ${chineseAlone('body')}
  || exists(@.rows[*] ? (${chineseAlone('label')} || ${chineseAlone('value')})))', false)`;
const UNTRANSLATED = `${lacksEnglish('p')} OR ${PANELS_LACK_ENGLISH}`;

const productNameView = defineView<ProductNameDto>({
  table: 'product_displays',
  alias: 'p',
  fields: { id: 'p.id', name: translated('p.name'), is_active: 'p.is_active' },
});

/** A product as its page shows it, published or not. */
export const productPageView = defineView<PublicProductDto>({
  ...productNameView,
  fields: {
    ...columnsOf('p', ['id', 'price', 'panels', 'is_active']),
    name: translated('p.name'),
    description: translated('p.description'),
    tags: translatedTags('p'),
    thumbnail: one(thumbnailView, 'pic.product_id = p.id'),
    preview_set: many(previewView, 'pic.product_id = p.id', 'pic.position, pic.id'),
  },
});

export const publicProductView = defineView({ ...productPageView, where: 'p.is_active' });

export const productView = defineView<ProductDto>({
  ...productNameView,
  fields: {
    ...productPageView.fields,
    ...columnsOf('p', [
      'name',
      'name_en',
      'description',
      'description_en',
      'tags',
      'tags_en',
      'position',
      'revision',
      'created_at',
    ]),
    untranslated: UNTRANSLATED,
  },
});

const search = matching('p.search_text');
const is_active = byFlag('p.is_active', 'Published products.');

export const productList = defineList(productView, {
  search,
  sort: ['name', 'price', 'position', 'is_active'],
  filters: {
    is_active,
    tag: byTag('p'),
    untranslated: byFlag(UNTRANSLATED, 'Products with text that has no English form.'),
  },
});

export const productNameList = defineList(productNameView, {
  search,
  sort: ['name'],
  filters: { is_active },
});

export const publicProductList = defineList(publicProductView, {
  search,
  sort: ['name', 'price'],
  sortBy: { position: 'p.position' },
  defaultSort: ['position', 'ASC'],
  filters: { tag: byTag('p') },
  translated: true,
});

import { LOCALES, panelsIn, PRODUCT_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity, SearchColumn } from '../../../common/records';

function wordsOfPanels(panels: object | null): string[] {
  return LOCALES.flatMap((locale) => panelsIn(panels, locale)).flatMap((panel) =>
    panel.type === 'text' ? [panel.body] : panel.rows.map((row) => row.value),
  );
}

/** A product as the site displays it, and the model of a machine. */
@Entity('product_displays')
@Described<Product>({
  resource: 'product-displays',
  unaudited: ['position'],
  search: (product) => ({
    names: [product.name, ...product.tags],
    text: [
      product.name_en,
      ...product.tags_en,
      product.description,
      product.description_en,
      ...new Set(wordsOfPanels(product.panels)),
    ],
  }),
})
export class Product extends RevisionedEntity {
  @Column('varchar', { length: PRODUCT_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: PRODUCT_LIMITS.name_en.max })
  name_en: string = '';

  @Column('text')
  description: string = '';

  @Column('text')
  description_en: string = '';

  /** Only ever shown, never added up. */
  @Column('double precision', { nullable: true })
  price: number | null = null;

  @Column('json', { nullable: true })
  panels: object | null = null;

  @Column('text', { array: true })
  tags: string[] = [];

  @Column('text', { array: true })
  tags_en: string[] = [];

  @Column('boolean')
  is_active: boolean = true;

  /** The site lists products from the lowest up. */
  @Column('integer')
  position: number;

  @SearchColumn()
  search_text: string;
}

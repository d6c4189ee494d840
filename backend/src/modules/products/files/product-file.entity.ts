import { PRODUCT_FILE_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, RevisionedEntity, SearchColumn } from '../../../common/records';

/** A download: an installer, a driver, a manual. Its products are in `product_file_links`. */
@Entity('product_files')
@Described<ProductFile>({
  resource: 'product-files',
  unaudited: ['updated_at', 'published_at'],
  search: (file) => ({
    names: [file.name, ...file.tags],
    text: [file.name_en, ...file.tags_en, file.version, file.description, file.description_en],
  }),
})
export class ProductFile extends RevisionedEntity {
  @InstantColumn()
  updated_at: Date;

  @InstantColumn({ nullable: true })
  published_at: Date | null = null;

  /** A media path. */
  @Column('text')
  file: string;

  @Column('varchar', { length: PRODUCT_FILE_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: PRODUCT_FILE_LIMITS.name.max })
  name_en: string = '';

  @Column('varchar', { length: PRODUCT_FILE_LIMITS.description.max })
  description: string = '';

  @Column('varchar', { length: PRODUCT_FILE_LIMITS.description.max })
  description_en: string = '';

  @Column('varchar', { length: PRODUCT_FILE_LIMITS.version.max })
  version: string = '';

  @Column('text', { array: true })
  tags: string[] = [];

  @Column('text', { array: true })
  tags_en: string[] = [];

  @Column('integer', { nullable: true })
  software_id: number | null = null;

  @Column('boolean')
  customers_only: boolean = false;

  @Column('boolean')
  is_active: boolean = true;

  @SearchColumn()
  search_text: string;
}

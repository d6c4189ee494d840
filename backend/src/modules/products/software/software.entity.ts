import { SOFTWARE_LIMITS, type Encryption } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity, SearchColumn } from '../../../common/records';

@Entity('product_software')
@Described<Software>({
  resource: 'product-software',
  secret: ['secret'],
  search: (software) => ({ names: [software.name], text: [software.version, software.description] }),
})
export class Software extends RevisionedEntity {
  @Column('varchar', { length: SOFTWARE_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: SOFTWARE_LIMITS.version.max })
  version: string;

  @Column('varchar', { length: SOFTWARE_LIMITS.description.max })
  description: string = '';

  @Column('text')
  encryption: Encryption;

  /** The key of its activation codes. Encrypted: `SoftwareService.secretOf` opens it. */
  @Column('text')
  secret: string;

  @Column('boolean')
  is_active: boolean = true;

  @SearchColumn()
  search_text: string;
}

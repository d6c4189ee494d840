import { ROLE_LIMITS, type Permission } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity, SearchColumn } from '../../../common/records';

@Entity('roles')
@Described<Role>({ resource: 'roles', search: (role) => ({ text: [role.name, role.title] }) })
export class Role extends RevisionedEntity {
  @Column('varchar', { length: ROLE_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: ROLE_LIMITS.title.max })
  title: string = '';

  @Column('text', { array: true })
  permissions: Permission[] = [];

  @SearchColumn()
  search_text: string;
}

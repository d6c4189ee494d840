import { USER_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, LoginHolder, SearchColumn } from '../../../common/records';
import { defaultSettings, type UserSettingsDto } from '../settings/settings.dto';

@Entity('users')
@Described<User>({
  resource: 'users',
  secret: ['password_hash'],
  search: (user) => ({ people: [user.full_name, user.display_name], text: [user.username, user.email] }),
})
export class User extends LoginHolder {
  @Column('varchar', { length: USER_LIMITS.username.max })
  username: string;

  /** Null until a password is set. Such an account cannot log in. */
  @Column('text', { nullable: true })
  password_hash: string | null = null;

  @Column('varchar', { length: USER_LIMITS.full_name.max })
  full_name: string = '';

  @Column('varchar', { length: USER_LIMITS.display_name.max })
  display_name: string = '';

  @Column('varchar', { length: USER_LIMITS.email.max })
  email: string = '';

  @Column('boolean')
  is_superuser: boolean = false;

  @Column('boolean')
  is_staff: boolean = true;

  @Column('boolean')
  is_active: boolean = true;

  /** Names of roles. */
  @Column('text', { array: true })
  groups: string[] = [];

  @Column('jsonb')
  settings: UserSettingsDto = defaultSettings();

  @SearchColumn()
  search_text: string;

  get canLogIn(): boolean {
    return this.is_active && this.is_staff;
  }
}

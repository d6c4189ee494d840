import { Injectable } from '@nestjs/common';
import { requirePermission, type StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader, Writer } from '../../../common/listing';
import { Database } from '../../../common/records';
import { hashPassword } from './passwords';
import { assertMayChange, assertSuperuserRemains, assertWithinRights } from './rights';
import type { CreateUserDto, UpdateUserDto, UserDto } from './user.dto';
import { User } from './user.entity';
import { userView } from './user.view';

/** What staff may change about themselves without any permission. */
const PROFILE_FIELDS = ['full_name', 'display_name', 'email'];

@Injectable()
export class UsersService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
  ) {}

  get(actor: StaffActor, id: number): Promise<Json<UserDto>> {
    if (id !== actor.id) requirePermission(actor, 'users.view_user');
    return this.reader.one(userView, id, actor.locale);
  }

  async create(actor: StaffActor, { password, ...fields }: CreateUserDto): Promise<Json<UserDto>> {
    const password_hash = password === undefined ? null : await hashPassword(password);
    return this.writer.create(actor, userView, async (tx) => {
      await assertWithinRights(tx, actor, fields);
      return tx.insert(User, { ...fields, password_hash });
    });
  }

  async update(actor: StaffActor, id: number, fields: UpdateUserDto): Promise<Json<UserDto>> {
    if (id !== actor.id) requirePermission(actor, 'users.change_user');
    return this.writer.change(actor, userView, id, async (tx) => {
      const user = await tx.lock(User, id);
      await assertMayChange(tx, actor, user);
      await assertWithinRights(tx, actor, fields);
      const wasSuperuser = user.is_superuser;
      const shutOut = user.canLogIn && (fields.is_active === false || fields.is_staff === false);
      const changes = await tx.update(user, { ...fields, ...(shutOut && user.withoutSessions()) });
      if (Object.keys(changes).some((field) => !PROFILE_FIELDS.includes(field)))
        requirePermission(actor, 'users.change_user');
      if (wasSuperuser) await assertSuperuserRemains(tx);
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const user = await tx.lock(User, id);
      await assertWithinRights(tx, actor, user);
      const deleted = await tx.remove(user);
      if (user.is_superuser) await assertSuperuserRemains(tx);
      return deleted;
    });
  }
}

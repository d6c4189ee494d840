import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import type { CreateRoleDto, RoleDto, UpdateRoleDto } from './role.dto';
import { Role } from './role.entity';
import { roleView } from './role.view';

@Injectable()
export class RolesService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
  ) {}

  create(actor: StaffActor, fields: CreateRoleDto): Promise<Json<RoleDto>> {
    return this.writer.create(actor, roleView, (tx) => tx.insert(Role, fields));
  }

  update(actor: StaffActor, id: number, fields: UpdateRoleDto): Promise<Json<RoleDto>> {
    return this.writer.change(actor, roleView, id, async (tx) => {
      const role = await tx.lock(Role, id);
      const { name } = await tx.update(role, fields);
      if (name) {
        tx.send(
          sql`UPDATE users SET groups = array_replace(groups, ${name.old}, ${role.name}), revision = revision + 1 WHERE ${name.old} = ANY(groups)`,
        );
      }
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const role = await tx.lock(Role, id);
      if (await tx.row(sql`SELECT FROM users WHERE ${role.name} = ANY(groups) LIMIT 1`))
        throw new AppError('role.in_use');
      return tx.remove(role);
    });
  }
}

import { PERMISSIONS, type Permission } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Actor, StaffActor } from '../../../common/access';
import { DoneDto } from '../../../common/fields';
import { Reader } from '../../../common/listing';
import { Database, raw, sql } from '../../../common/records';
import { Config } from '../../../config';
import { permissionsOfUser, userView, type User } from '../../users';
import type { Session } from '../sessions/session.entity';
import { Sessions } from '../sessions/sessions.service';
import type { LoginStateDto } from './staff-auth.dto';

@Injectable()
export class StaffAuthService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly sessions: Sessions,
    private readonly config: Config,
  ) {}

  async logIn(visitor: Actor, request: Request, user: User): Promise<LoginStateDto> {
    const { session } = await this.db.transaction(visitor, (tx) => {
      tx.audit({ action: 'login', resource: 'users', recordId: user.id }, user);
      return this.sessions.start(tx, request, 'staff', user);
    });
    return this.stateOf(visitor, user.id, session);
  }

  async state(actor: StaffActor, request: Request): Promise<LoginStateDto> {
    return this.stateOf(actor, actor.id, await this.sessions.resume(request, actor));
  }

  logOut(actor: StaffActor, request: Request): Promise<DoneDto> {
    return this.db.transaction(actor, (tx) => {
      this.sessions.end(tx, request, actor);
      tx.audit({ action: 'logout', resource: 'users', recordId: actor.id });
      return new DoneDto();
    });
  }

  private async stateOf({ locale }: Actor, id: number, session: Session): Promise<LoginStateDto> {
    const user = (await this.reader.one(userView, id, locale)).parse();
    const held = await this.db.value<Permission[]>(
      sql`SELECT ${raw(permissionsOfUser)} FROM users u WHERE id = ${id}`,
    );
    return {
      user,
      expires: session.expires_at,
      permissions: PERMISSIONS.filter((permission) => user.is_superuser || held.includes(permission)),
      time_zone: this.config.timeZone,
      public_url: this.config.publicUrl ?? null,
    };
  }
}

import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { DoneDto, type DeletedDto } from '../../../common/fields';
import { Reader, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { Session } from '../sessions/session.entity';
import { endOtherLogins } from './end-other-logins';
import type { LoginSessionDto } from './login-session.dto';
import { loginSessionList } from './login-session.view';

/** Where a member of staff is logged in. Each sees only their own. */
@Injectable()
export class SessionListService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
  ) {}

  list(actor: StaffActor, query: ListQuery): Promise<Page<LoginSessionDto>> {
    return this.reader.list(loginSessionList, query, {
      where: sql`s.user_id = ${actor.id}`,
      finish: (session) => ({ ...session, is_current: session.id === actor.sessionId }),
    });
  }

  end(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      tx.audit({ action: 'logout', resource: 'users', recordId: actor.id });
      return tx.remove(await tx.lock(Session, { id, user_id: actor.id, kind: 'login' }));
    });
  }

  endOthers(actor: StaffActor): Promise<DoneDto> {
    return this.db.transaction(actor, (tx) => {
      tx.audit({ action: 'logout', resource: 'users', recordId: actor.id });
      endOtherLogins(tx, actor);
      return new DoneDto();
    });
  }
}

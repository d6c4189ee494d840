import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { hashOf, randomToken } from '../../../common/crypto';
import { AppError, invalid } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import { Reader, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { isLive, Session } from '../sessions/session.entity';
import type { ApiTokenDto, CreateApiTokenDto, NewApiTokenDto } from './api-token.dto';
import { apiTokenList } from './api-token.view';

const IN_THE_PAST = wording('必须是将来的时间。', 'Must be in the future.');

/** A token acts as its owner, and each owner sees only their own. */
@Injectable()
export class ApiTokensService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
  ) {}

  list(actor: StaffActor, query: ListQuery): Promise<Page<ApiTokenDto>> {
    return this.reader.list(apiTokenList, query, { where: sql`s.user_id = ${actor.id}` });
  }

  create(actor: StaffActor, { name, expires_at = null }: CreateApiTokenDto): Promise<NewApiTokenDto> {
    return this.db.transaction(actor, async (tx) => {
      if (expires_at && expires_at <= tx.now) throw invalid({ expires_at: IN_THE_PAST });
      // Read through the caller's session, so that a password reset under way cannot be outlived.
      const owner = await tx.row<{ epoch: number }>(sql`
        SELECT u.session_epoch AS epoch FROM sessions s JOIN users u ON u.id = s.user_id WHERE s.id = ${actor.sessionId} AND ${isLive('u')}`);
      if (!owner) throw new AppError('access.unauthenticated');
      const token = `bd_${randomToken()}`;
      const { id, created_at } = await tx.insert(Session, {
        ...owner,
        user_id: actor.id,
        kind: 'api_token',
        token_hash: hashOf(token),
        name,
        expires_at,
        ip: actor.ip,
      });
      tx.audit({ action: 'create', resource: 'api-tokens', recordId: id, changes: { name: { new: name } } });
      return { id, name, expires_at, last_used_at: null, created_at, token };
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const token = await tx.lock(Session, { id, user_id: actor.id, kind: 'api_token' });
      tx.audit({
        action: 'delete',
        resource: 'api-tokens',
        recordId: id,
        changes: { name: { old: token.name } },
      });
      return tx.remove(token);
    });
  }
}

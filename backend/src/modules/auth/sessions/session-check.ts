import type { Permission } from '@app/contract';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { Request } from 'express';
import { Credentials, type CustomerIdentity, type StaffIdentity } from '../../../common/access';
import { MINUTE } from '../../../common/clock';
import { hashOf } from '../../../common/crypto';
import { Database, NOW, raw, sql } from '../../../common/records';
import { CAN_LOG_IN, permissionsOfUser } from '../../users';
import { assertCsrfToken } from './csrf';
import { bearerTokenOf, sessionCookieOf, type Holder } from './login-cookies';
import { isLive, type Session } from './session.entity';

interface LiveSession extends Pick<Session, 'id' | 'token_hash' | 'kind' | 'csrf_secret' | 'last_used_at'> {
  holder: Holder;
  holder_id: number;
  username: string;
  is_superuser: boolean;
  permissions: Permission[];
}

/** How exact `last_used_at` is. Writing it on every request would turn each read into a write. */
const USE_NOTED_EVERY = 5 * MINUTE;

/** Recognises staff and customers by their tokens and cookies. */
@Injectable()
export class SessionCheck {
  /** Requests that arrive together share one query. Nothing is cached, so a logout or a new role counts at once. */
  private readonly sessions = new DataLoader((hashes: readonly string[]) => this.load(hashes), {
    cache: false,
    batchScheduleFn: setImmediate,
  });

  constructor(
    private readonly db: Database,
    credentials: Credentials,
  ) {
    credentials.register('staff', (request) => this.staffOf(request));
    credentials.register('customer', (request) => this.customerOf(request));
  }

  private async staffOf(request: Request): Promise<StaffIdentity | undefined> {
    const session = await this.sessionOf(request, 'staff');
    if (!session) return undefined;
    const { holder_id: id, username, is_superuser: isSuperuser, permissions } = session;
    return { kind: 'staff', id, username, isSuperuser, permissions, sessionId: session.id };
  }

  private async customerOf(request: Request): Promise<CustomerIdentity | undefined> {
    const session = await this.sessionOf(request, 'customer');
    return (
      session && {
        kind: 'customer',
        id: session.holder_id,
        sessionId: session.id,
        viaWechat: session.kind === 'wechat',
      }
    );
  }

  private async sessionOf(request: Request, holder: Holder): Promise<LiveSession | undefined> {
    const bearer = bearerTokenOf(request);
    const token = bearer ?? sessionCookieOf(request, holder);
    const session = token ? await this.sessions.load(hashOf(token)) : undefined;
    if (session?.holder !== holder) return undefined;
    if (bearer) return session;
    if (!session.csrf_secret) return undefined;
    assertCsrfToken(request, session.csrf_secret);
    return session;
  }

  private async load(hashes: readonly string[]): Promise<(LiveSession | undefined)[]> {
    // The sub-select hides how many hashes there are, so that PostgreSQL keeps one plan for all batches.
    const found = await this.db.rows<LiveSession>(sql`
      SELECT s.id, s.token_hash, s.kind, s.csrf_secret, s.last_used_at, coalesce(s.user_id, s.customer_id) AS holder_id,
        CASE WHEN s.user_id IS NULL THEN 'customer' ELSE 'staff' END AS holder,
        u.username, u.is_superuser, array_to_json(${raw(permissionsOfUser)}) AS permissions
      FROM sessions s LEFT JOIN users u ON u.id = s.user_id LEFT JOIN customers c ON c.id = s.customer_id
      WHERE s.token_hash = ANY((SELECT ${[...new Set(hashes)]}::text[])::text[])
        AND (${raw(CAN_LOG_IN)} AND ${isLive('u')} OR c.is_active AND ${isLive('c')})`);
    await this.noteUse(found);
    const byHash = new Map(found.map((session) => [session.token_hash, session]));
    return hashes.map((hash) => byHash.get(hash));
  }

  private async noteUse(sessions: LiveSession[]): Promise<void> {
    const notedSince = this.db.now.getTime() - USE_NOTED_EVERY;
    const due = sessions
      .filter(({ last_used_at }) => (last_used_at?.getTime() ?? 0) < notedSince)
      .map(({ id }) => id);
    // Reads must go on when writes cannot, as on a full disk.
    if (due.length > 0)
      await this.db
        .rows(sql`UPDATE sessions SET last_used_at = ${NOW} WHERE id = ANY(${due})`)
        .catch(() => undefined);
  }
}

import { clip } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { CustomerActor, StaffActor } from '../../../common/access';
import { DAY } from '../../../common/clock';
import { hashOf, randomToken } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import { Database, sql, type LoginHolder, type Tx } from '../../../common/records';
import { issueCsrfToken } from './csrf';
import {
  bearerTokenOf,
  clearCookies,
  sessionCookieOf,
  setCsrfCookie,
  setSessionCookie,
  type Holder,
} from './login-cookies';
import { Session } from './session.entity';

const LIFETIME: Record<Holder, number> = { staff: 14 * DAY, customer: 90 * DAY };

/** Starts and ends logins, with their cookies. */
@Injectable()
export class Sessions {
  constructor(private readonly db: Database) {}

  /** Pass `who` as it was loaded when its credential was checked, so that a reset since then ends this login too. */
  async start(
    tx: Tx,
    request: Request,
    holder: Holder,
    who: LoginHolder,
    kind: 'login' | 'wechat' = 'login',
  ): Promise<{ token: string; session: Session }> {
    const token = randomToken();
    const csrf = issueCsrfToken(request);
    const expires = new Date(tx.now.getTime() + LIFETIME[holder]);
    const replaced = sessionCookieOf(request, holder);
    if (replaced)
      tx.send(sql`DELETE FROM sessions WHERE token_hash = ${hashOf(replaced)} AND kind <> 'api_token'`);
    const session = await tx.insert(Session, {
      token_hash: hashOf(token),
      [holder === 'staff' ? 'user_id' : 'customer_id']: who.id,
      epoch: who.session_epoch,
      kind,
      name: clip(request.get('User-Agent') ?? '', 300),
      csrf_secret: csrf.secret,
      ip: tx.actor.ip,
      last_used_at: tx.now,
      expires_at: expires,
    });
    tx.afterCommit(() => {
      setSessionCookie(request, holder, token, expires);
      setCsrfCookie(request, holder, csrf.token, expires);
    });
    return { token, session };
  }

  /** The caller's session. Sets the CSRF cookie again, in case the browser has lost it. */
  async resume(request: Request, actor: StaffActor | CustomerActor): Promise<Session> {
    const session = await this.db.manager.findOneBy(Session, { id: actor.sessionId });
    if (!session) throw new AppError('access.unauthenticated');
    if (session.csrf_secret && !bearerTokenOf(request)) {
      setCsrfCookie(
        request,
        actor.kind,
        issueCsrfToken(request, session.csrf_secret).token,
        session.expires_at ?? undefined,
      );
    }
    return session;
  }

  end(tx: Tx, request: Request, actor: StaffActor | CustomerActor): void {
    tx.send(sql`DELETE FROM sessions WHERE id = ${actor.sessionId}`);
    tx.afterCommit(() => clearCookies(request, actor.kind));
  }
}

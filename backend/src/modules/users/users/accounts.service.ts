import { FIELD_PROBLEMS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { requirePermission, SYSTEM, type Actor, type StaffActor } from '../../../common/access';
import { Attempts } from '../../../common/attempts';
import { randomToken } from '../../../common/crypto';
import { invalid } from '../../../common/errors';
import { checkInput } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import { hashPassword, isPassword, PASSWORD_GUESSES } from './passwords';
import { assertMayChange } from './rights';
import { ResetPasswordDto, type UserDto } from './user.dto';
import { User } from './user.entity';
import { userView } from './user.view';

const WRONG_PASSWORD = wording('当前密码不正确。', 'The current password is wrong.');

function findByName(tx: Tx, username: string): Promise<User | null> {
  return tx.manager.findOneBy(User, {
    username: Raw((column) => `lower(${column}) = lower(:username)`, { username }),
  });
}

/** One count for every spelling of a name. PostgreSQL lowers İ to a plain i, where JavaScript leaves a mark. */
function guessTarget(username: string): string {
  return username
    .toUpperCase()
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '');
}

/** The given password if it meets the rules, or else a random one when none is given. */
function passwordFrom(given: string | undefined): string {
  const { value, problems } = checkInput(ResetPasswordDto, { password: given ?? randomToken().slice(0, 20) });
  if (problems) throw invalid(problems);
  return value.password;
}

/** Staff passwords: checking them, and setting them. */
@Injectable()
export class Accounts {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly attempts: Attempts,
  ) {}

  /**
   * The account that a name and password belong to, with wrong guesses counted. `alsoCheck` may ask for a second
   * proof; when it says no, that counts as a wrong guess too.
   */
  verify(
    actor: Actor,
    username: string,
    password: string,
    alsoCheck: (tx: Tx, user: User) => Promise<boolean> = () => Promise.resolve(true),
  ): Promise<User | undefined> {
    return this.attempts.guess(actor, PASSWORD_GUESSES, guessTarget(username), async (tx) => {
      const user = await findByName(tx, username);
      const right = await isPassword(password, user?.password_hash);
      return right && user?.canLogIn && (await alsoCheck(tx, user)) ? user : undefined;
    });
  }

  /** For a change that a borrowed session alone must not be enough for. */
  async confirmOwnPassword(actor: StaffActor, password: string | undefined): Promise<void> {
    if (!password) throw invalid({ current_password: FIELD_PROBLEMS.required });
    if (!(await this.verify(actor, actor.username, password)))
      throw invalid({ current_password: WRONG_PASSWORD });
  }

  /** Ends the account's sessions and API tokens, all but the one that changes its own password. */
  async resetPassword(
    actor: StaffActor,
    id: number,
    { password, current_password }: ResetPasswordDto,
  ): Promise<Json<UserDto>> {
    if (id === actor.id) await this.confirmOwnPassword(actor, current_password);
    else requirePermission(actor, 'users.change_user');
    const passwordHash = await hashPassword(password);
    return this.writer.change(actor, userView, id, async (tx) => {
      const user = await tx.lock(User, id);
      await assertMayChange(tx, actor, user);
      await this.store(tx, user, passwordHash, id === actor.id ? actor.sessionId : undefined);
    });
  }

  /** For the command line. Gives the new password, or nothing when there is no such user. */
  async resetPasswordOf(username: string, given?: string): Promise<string | undefined> {
    const password = passwordFrom(given);
    const passwordHash = await hashPassword(password);
    return this.db.transaction(SYSTEM, async (tx) => {
      const found = await findByName(tx, username);
      if (!found) return undefined;
      await this.store(tx, await tx.lock(User, found.id), passwordHash);
      tx.audit({ action: 'reset_password', resource: 'users', recordId: found.id });
      return password;
    });
  }

  /** Creates the superuser `admin` in an installation with no users, and then gives its password. */
  ensureFirstAdmin(given?: string): Promise<string | undefined> {
    return this.db.transaction(SYSTEM, async (tx) => {
      tx.takeTurn('first admin');
      if (await tx.manager.exists(User)) return undefined;
      const password = passwordFrom(given);
      await tx.insert(User, {
        username: 'admin',
        display_name: '管理员',
        is_superuser: true,
        password_hash: await hashPassword(password),
      });
      return password;
    });
  }

  private async store(tx: Tx, user: User, password_hash: string, sparedSession?: number): Promise<void> {
    await tx.update(user, { password_hash, ...user.withoutSessions(sparedSession) });
    this.attempts.clear(tx, PASSWORD_GUESSES, guessTarget(user.username));
  }
}

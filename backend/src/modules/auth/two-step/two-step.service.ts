import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { SYSTEM, type StaffActor } from '../../../common/access';
import { Secrets } from '../../../common/crypto';
import { AppError, invalid } from '../../../common/errors';
import { Database, sql, type Tx } from '../../../common/records';
import { Accounts } from '../../users';
import { endOtherLogins } from '../session-list/end-other-logins';
import { newRecoveryCodes, stepOf, tidyCode } from './codes';
import type { RecoveryCodesDto, TurnOnTwoStepDto, TwoStepStateDto } from './two-step.dto';

const WRONG_CODE = wording(
  '验证码不正确。请确认已扫描本页的二维码，且手机时间准确。',
  'The code is wrong. Check that you scanned this QR code, and that the phone’s clock is right.',
);

const OFF: TwoStepStateDto = { is_on: false, recovery_codes_left: 0 };

/** The second step of a staff login: a code from an authenticator, or a recovery code. */
@Injectable()
export class TwoStep {
  constructor(
    private readonly db: Database,
    private readonly secrets: Secrets,
    private readonly accounts: Accounts,
  ) {}

  /** Whether a login whose password was right may go on. It uses the code up. */
  async passes(tx: Tx, userId: number, code: string | undefined): Promise<boolean> {
    const login = await tx.row<{ secret: string }>(
      sql`SELECT secret FROM two_step_logins WHERE user_id = ${userId}`,
    );
    if (!login) return true;
    // Thrown, so that it neither counts as a wrong guess nor clears the count of those.
    if (!code) throw new AppError('auth.code_required');
    const step = stepOf(this.secrets.decrypt(login.secret), code, tx.now);
    const digest = this.digestOf(userId, code);
    const used = await tx.row(
      step === undefined
        ? sql`UPDATE two_step_logins SET recovery_codes = array_remove(recovery_codes, ${digest})
            WHERE user_id = ${userId} AND ${digest} = ANY(recovery_codes) RETURNING user_id`
        : sql`UPDATE two_step_logins SET last_step = ${step} WHERE user_id = ${userId} AND last_step < ${step} RETURNING user_id`,
    );
    return used !== undefined;
  }

  async state(userId: number): Promise<TwoStepStateDto> {
    const state = await this.db.row<TwoStepStateDto>(sql`
      SELECT t.user_id IS NOT NULL AS is_on, coalesce(cardinality(t.recovery_codes), 0) AS recovery_codes_left
      FROM users u LEFT JOIN two_step_logins t ON t.user_id = u.id WHERE u.id = ${userId}`);
    if (!state) throw new AppError('record.not_found');
    return state;
  }

  /** Nothing is stored until a code shows that the authenticator has the secret. Other logins end: they took one step. */
  async turnOn(
    actor: StaffActor,
    { current_password, secret, code }: TurnOnTwoStepDto,
  ): Promise<RecoveryCodesDto> {
    await this.accounts.confirmOwnPassword(actor, current_password);
    return this.db.transaction(actor, async (tx) => {
      const step = stepOf(secret, code, tx.now);
      if (step === undefined) throw invalid({ code: WRONG_CODE });
      const added = await tx.row(sql`
        INSERT INTO two_step_logins (user_id, secret, last_step, recovery_codes)
        VALUES (${actor.id}, ${this.secrets.encrypt(secret)}, ${step}, '{}') ON CONFLICT DO NOTHING RETURNING user_id`);
      if (!added) throw new AppError('two_step.already_on');
      endOtherLogins(tx, actor);
      return this.storeRecoveryCodes(tx, actor, 'two_step_on');
    });
  }

  async renewRecoveryCodes(actor: StaffActor, password: string): Promise<RecoveryCodesDto> {
    await this.accounts.confirmOwnPassword(actor, password);
    return this.db.transaction(actor, (tx) => this.storeRecoveryCodes(tx, actor, 'new_recovery_codes'));
  }

  async turnOff(actor: StaffActor, password: string): Promise<TwoStepStateDto> {
    await this.accounts.confirmOwnPassword(actor, password);
    await this.db.transaction(actor, (tx) => this.remove(tx, actor.id));
    return OFF;
  }

  /** For someone who has lost their phone. One's own needs the password, or a borrowed session would be enough. */
  async clear(actor: StaffActor, userId: number): Promise<TwoStepStateDto> {
    if (userId === actor.id) throw new AppError('two_step.own_account');
    await this.db.transaction(actor, (tx) => this.remove(tx, userId));
    return this.state(userId);
  }

  /** For the command line. Says whether it was on. */
  clearFor(username: string): Promise<boolean> {
    return this.db.transaction(SYSTEM, async (tx) => {
      const user = await tx.row<{ id: number }>(
        sql`SELECT id FROM users WHERE lower(username) = lower(${username})`,
      );
      return user !== undefined && this.remove(tx, user.id);
    });
  }

  private async remove(tx: Tx, userId: number): Promise<boolean> {
    const removed = await tx.row(
      sql`DELETE FROM two_step_logins WHERE user_id = ${userId} RETURNING user_id`,
    );
    if (removed) tx.audit({ action: 'two_step_off', resource: 'users', recordId: userId });
    return removed !== undefined;
  }

  private async storeRecoveryCodes(tx: Tx, { id }: StaffActor, action: string): Promise<RecoveryCodesDto> {
    const recovery_codes = newRecoveryCodes();
    const digests = recovery_codes.map((code) => this.digestOf(id, code));
    const stored = await tx.row(
      sql`UPDATE two_step_logins SET recovery_codes = ${digests} WHERE user_id = ${id} RETURNING user_id`,
    );
    if (!stored) throw new AppError('two_step.not_on');
    tx.audit({ action, resource: 'users', recordId: id });
    return { recovery_codes };
  }

  /** Signed, so that a copy of the database alone does not let the codes be searched for. */
  private digestOf(userId: number, code: string): string {
    return this.secrets.sign('recovery code', `${userId} ${tidyCode(code)}`);
  }
}

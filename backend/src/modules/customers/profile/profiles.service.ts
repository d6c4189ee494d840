import { FIELD_PROBLEMS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Actor, CustomerActor } from '../../../common/access';
import { AppError, invalid } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { Reader, Writer } from '../../../common/listing';
import { Database, sql, type Tx } from '../../../common/records';
import { AuthCodes } from '../codes/auth-codes.service';
import { Customer } from '../customers/customer.entity';
import { unbindWechat } from '../wechat/unbind-wechat';
import type { CustomerProfileDto, ResetAuthCodeDto, UpdateCustomerProfileDto } from './profile.dto';
import { profileView } from './profile.view';

const WRONG_OLD_CODE = wording('当前授权码不正确。', 'This is not your present auth code.');

function assertOwn(actor: CustomerActor, id: number): void {
  if (id !== actor.id) throw new AppError('record.not_found');
}

/** What customers may read and change of their own record. */
@Injectable()
export class Profiles {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly codes: AuthCodes,
  ) {}

  get({ locale }: Actor, id: number): Promise<Json<CustomerProfileDto>> {
    return this.reader.one(profileView, id, locale);
  }

  update(
    actor: CustomerActor,
    id: number,
    fields: UpdateCustomerProfileDto,
  ): Promise<Json<CustomerProfileDto>> {
    return this.change(actor, id, (tx, customer) => tx.update(customer, fields));
  }

  async resetAuthCode(
    actor: CustomerActor,
    id: number,
    { new_auth_code, old_auth_code }: ResetAuthCodeDto,
  ): Promise<Json<CustomerProfileDto>> {
    assertOwn(actor, id);
    const seen = await this.db.manager.findOneByOrFail(Customer, { id });
    if (seen.auth_code && !actor.viaWechat) {
      if (!old_auth_code) throw invalid({ old_auth_code: FIELD_PROBLEMS.required });
      if (!(await this.codes.check(actor, seen.phone_number, old_auth_code)))
        throw invalid({ old_auth_code: WRONG_OLD_CODE });
    }
    return this.change(actor, id, (tx, customer) => {
      this.codes.forgetGuesses(tx, customer);
      return tx.update(customer, {
        auth_code: this.codes.seal(new_auth_code),
        ...customer.withoutSessions(actor.sessionId),
      });
    });
  }

  unbindWechat(actor: CustomerActor, id: number): Promise<Json<CustomerProfileDto>> {
    return this.change(actor, id, (tx, customer) => {
      if (!customer.auth_code) throw new AppError('wechat.only_login');
      unbindWechat(tx, [customer]);
      return tx.update(customer, customer.withoutSessions(actor.sessionId));
    });
  }

  private async change(
    actor: CustomerActor,
    id: number,
    work: (tx: Tx, customer: Customer) => Promise<unknown>,
  ): Promise<Json<CustomerProfileDto>> {
    assertOwn(actor, id);
    return this.writer.change(actor, profileView, id, async (tx) => {
      const customer = await tx.lock(Customer, id);
      // Staff may have shut this session out while the call was under way, and sparing it would undo that.
      const epoch = await tx.value<number>(sql`SELECT epoch FROM sessions WHERE id = ${actor.sessionId}`);
      if (epoch !== customer.session_epoch && actor.sessionId !== customer.spared_session_id)
        throw new AppError('access.unauthenticated');
      await work(tx, customer);
    });
  }
}

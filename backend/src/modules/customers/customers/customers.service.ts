import { Injectable } from '@nestjs/common';
import { can, type StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader, Writer, type ListQuery, type Page, type Reading } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import { AuthCodes } from '../codes/auth-codes.service';
import { phoneKey } from '../codes/phone-key';
import { unbindWechat } from '../wechat/unbind-wechat';
import type { CodeStatusDto, CreateCustomerDto, CustomerDto, UpdateCustomerDto } from './customer.dto';
import { Customer } from './customer.entity';
import { customerList, customerView } from './customer.view';

@Injectable()
export class CustomersService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly codes: AuthCodes,
  ) {}

  list(actor: StaffActor, query: ListQuery): Promise<Page<CustomerDto>> {
    return this.reader.list(customerList, query, this.shownTo(actor));
  }

  get(actor: StaffActor, id: number): Promise<Json<CustomerDto>> {
    return this.reader.one(customerView, id, actor.locale, this.shownTo(actor));
  }

  create(actor: StaffActor, fields: CreateCustomerDto): Promise<Json<CustomerDto>> {
    return this.writer.create(actor, customerView, (tx) => this.add(tx, fields), this.shownTo(actor));
  }

  add(tx: Tx, { auth_code, ...fields }: CreateCustomerDto): Promise<Customer> {
    return tx.insert(Customer, {
      ...fields,
      phone_key: phoneKey(fields.phone_number),
      auth_code: this.codes.seal(auth_code ?? undefined),
    });
  }

  update(
    actor: StaffActor,
    id: number,
    { auth_code, ...fields }: UpdateCustomerDto,
  ): Promise<Json<CustomerDto>> {
    return this.change(actor, id, (customer) => ({
      ...fields,
      phone_key: fields.phone_number && phoneKey(fields.phone_number),
      auth_code:
        auth_code && auth_code !== this.codes.open(customer.auth_code)
          ? this.codes.seal(auth_code)
          : undefined,
    }));
  }

  renewCode(actor: StaffActor, id: number): Promise<Json<CustomerDto>> {
    return this.change(actor, id, () => ({ auth_code: this.codes.seal() }));
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(Customer, id)));
  }

  async codeStatus(id: number): Promise<CodeStatusDto> {
    const customer = await this.db.manager.findOneBy(Customer, { id });
    if (!customer) throw new AppError('record.not_found');
    return this.codes.status(customer);
  }

  async unlockCode(actor: StaffActor, id: number): Promise<CodeStatusDto> {
    await this.db.transaction(actor, async (tx) => {
      this.codes.forgetGuesses(tx, await tx.lock(Customer, id));
      tx.audit({ action: 'unlock_code', resource: 'customers', recordId: id });
    });
    return this.codeStatus(id);
  }

  private change(
    actor: StaffActor,
    id: number,
    valuesFor: (customer: Customer) => Partial<Customer>,
  ): Promise<Json<CustomerDto>> {
    return this.writer.change(
      actor,
      customerView,
      id,
      async (tx) => {
        const customer = await tx.lock(Customer, id);
        const values = valuesFor(customer);
        // A new phone or code may mean a new person, so whoever was logged in must prove themselves again.
        const newHolder =
          Boolean(values.auth_code) || (values.phone_key ?? customer.phone_key) !== customer.phone_key;
        const shutOut = newHolder || (customer.is_active && values.is_active === false);
        await tx.update(customer, { ...values, ...(shutOut && customer.withoutSessions()) });
        if (newHolder) unbindWechat(tx, [customer]);
        if (values.auth_code) this.codes.forgetGuesses(tx, customer);
      },
      this.shownTo(actor),
    );
  }

  private shownTo(actor: StaffActor): Reading<CustomerDto> {
    const allowed = can(actor, 'customers.change_customer');
    return {
      finish: (customer) => ({
        ...customer,
        auth_code: allowed ? this.codes.open(customer.auth_code) : undefined,
      }),
    };
  }
}

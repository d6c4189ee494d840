import { FIELD_PROBLEMS } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { invalid } from '../../../common/errors';
import { Editable } from '../../../common/fields';
import { loadAll, Database } from '../../../common/records';
import type { Import, ImportDescription, ImportPlan, ImportRow } from '../../../common/spreadsheets';
import { AuthCodes, CreateCustomerDto, Customer, unbindWechat } from '../../customers';
import { customerSheet } from '../sheets/customer.sheet';
import { phoneKeysOf } from './customer-finder';

export const CUSTOMER_IMPORT: ImportDescription = {
  sheet: customerSheet,
  entity: Customer,
  rules: Editable(CreateCustomerDto),
  needed: [['phone_number']],
  required: ['phone_number'],
  permissions: { add: 'customers.add_customer', change: 'customers.change_customer' },
};

@Injectable()
export class CustomerImport implements Import<CreateCustomerDto, Customer> {
  readonly description = CUSTOMER_IMPORT;

  constructor(
    private readonly db: Database,
    private readonly codes: AuthCodes,
  ) {}

  async plan(
    rows: ImportRow<CreateCustomerDto>[],
    plan: ImportPlan<CreateCustomerDto, Customer>,
  ): Promise<void> {
    const keys = await phoneKeysOf(rows.map(({ fields }) => fields.phone_number));
    const found = await loadAll(this.db, Customer, 'phone_key', keys.values());
    const stored = new Map(found.map((customer) => [customer.phone_key, customer]));
    const recoded: Customer[] = [];

    await plan.each(rows, (row) => {
      const { phone_number, auth_code, ...fields } = row.fields;
      const phone_key = keys.get(phone_number);
      if (!phone_key) throw invalid({ phone_number: FIELD_PROBLEMS.required });
      if (plan.isRepeat(row, phone_key, ['phone_number'])) return;
      const customer = stored.get(phone_key);
      if (!customer) {
        plan.create(row, () => ({
          ...fields,
          phone_number,
          phone_key,
          auth_code: this.codes.seal(auth_code ?? undefined),
        }));
        return;
      }
      // Whoever may not see a code must not learn from a preview whether they guessed it.
      const isNewCode = auth_code && (!plan.mayChange || auth_code !== this.codes.open(customer.auth_code));
      const values = plan.differences(fields, customer);
      plan.update(row, customer, {
        ...values,
        ...(isNewCode && { auth_code: this.codes.seal(auth_code) }),
        ...((isNewCode || values.is_active === false) && customer.withoutSessions()),
      });
      if (isNewCode) recoded.push(customer);
    });

    plan.afterwards(recoded, (tx, batch) => {
      unbindWechat(tx, batch);
      for (const customer of batch) this.codes.forgetGuesses(tx, customer);
    });
  }
}

import { wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { loadAll, type Database } from '../../../common/records';
import { paced } from '../../../common/spreadsheets';
import { Customer, phoneKey } from '../../customers';
import { groupBy } from './group-by';

export interface OfCustomer {
  customer_phone: string;
  customer_name: string;
}

const PROBLEMS = {
  noPhone: wording(
    '没有电话为 {phone} 的客户。请先导入客户。',
    'No customer has the phone {phone}. Import customers first.',
  ),
  noName: wording(
    '没有名为“{name}”的客户。请先导入客户，或填写客户电话。',
    'No customer is called “{name}”. Import customers first, or give the customer’s phone.',
  ),
  several: wording(
    '有多位客户名为“{name}”，请填写客户电话。',
    'Several customers are called “{name}”. Give the customer’s phone.',
  ),
  another: wording(
    '“{name}”与这一行的客户电话不是同一位客户。',
    '“{name}” is not the customer whose phone this row gives.',
  ),
};

/** By spelling. Working a key out is slow, and a file repeats its customers. */
export async function phoneKeysOf(phones: (string | undefined)[]): Promise<Map<string | undefined, string>> {
  const keys = new Map<string | undefined, string>();
  await paced(new Set(phones), (phone) => phone && keys.set(phone, phoneKey(phone)));
  return keys;
}

/** The customers whom a file's rows name. */
export class CustomerFinder {
  private constructor(
    private readonly keys: Map<string | undefined, string>,
    private readonly byKey: Map<string | undefined, Customer>,
    private readonly byCompany: Map<string | undefined, Customer[]>,
  ) {}

  static async load(
    db: Database,
    phones: (string | undefined)[],
    names: (string | undefined)[] = [],
  ): Promise<CustomerFinder> {
    // A column headed 客户 may hold phones as well as names.
    const keys = await phoneKeysOf([...phones, ...names.filter((name) => /^[\d\s+()-]+$/.test(name ?? ''))]);
    const withPhone = await loadAll(db, Customer, 'phone_key', keys.values());
    const named = await loadAll(db, Customer, 'company_name', names);
    const byKey = new Map(withPhone.map((customer) => [customer.phone_key, customer]));
    return new CustomerFinder(
      keys,
      byKey,
      groupBy(named, ({ company_name }) => company_name),
    );
  }

  withPhone(phone: string | undefined): Customer | undefined {
    return this.byKey.get(this.keys.get(phone));
  }

  /** Nothing when the row names nobody. `presentId` settles a name that several share. */
  idOf(
    { customer_phone: phone, customer_name: name }: Partial<OfCustomer>,
    presentId?: number | null,
  ): number | undefined {
    const named = this.byCompany.get(name) ?? [];
    if (phone) {
      const customer = this.withPhone(phone);
      if (!customer) throw invalid({ customer_phone: problem(PROBLEMS.noPhone, { phone }) });
      // Names are often shortened, so one counts against the phone only when it is exactly another customer's.
      if (name && named.length > 0 && customer.company_name !== name && customer.full_name !== name)
        throw invalid({ customer_name: problem(PROBLEMS.another, { name }) });
      return customer.id;
    }
    if (!name) return undefined;
    const customer =
      named.length > 1 ? named.find(({ id }) => id === presentId) : (named[0] ?? this.withPhone(name));
    if (customer) return customer.id;
    throw invalid({
      customer_name: problem(named.length > 1 ? PROBLEMS.several : PROBLEMS.noName, { name }),
    });
  }
}

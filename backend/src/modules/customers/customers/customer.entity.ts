import { CUSTOMER_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, LoginHolder, SearchColumn } from '../../../common/records';

@Entity('customers')
@Described<Customer>({
  resource: 'customers',
  secret: ['auth_code'],
  unaudited: ['phone_key'],
  search: (customer) => ({
    names: [customer.company_name],
    people: [customer.full_name],
    phones: [customer.phone_number],
    text: [customer.address, customer.remark],
  }),
})
export class Customer extends LoginHolder {
  @Column('varchar', { length: CUSTOMER_LIMITS.full_name.max })
  full_name: string = '';

  @Column('varchar', { length: CUSTOMER_LIMITS.company_name.max })
  company_name: string = '';

  /** As it was typed. */
  @Column('varchar', { length: CUSTOMER_LIMITS.phone_number.max })
  phone_number: string;

  @Column('text')
  phone_key: string;

  /** Encrypted. Null for a customer whom WeChat created, until they set one. */
  @Column('text', { nullable: true })
  auth_code: string | null = null;

  @Column('varchar', { length: CUSTOMER_LIMITS.address.max })
  address: string = '';

  /** Internal: never shown to the customer. */
  @Column('varchar', { length: CUSTOMER_LIMITS.remark.max })
  remark: string = '';

  @Column('boolean')
  is_active: boolean = true;

  @SearchColumn()
  search_text: string;
}

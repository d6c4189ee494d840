import { CONTACT_LIMITS, PRODUCT_LIMITS, type DesiredContact, type Gender } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RecordEntity, SearchColumn } from '../../common/records';

@Entity('contact_requests')
@Described<ContactRequest>({
  resource: 'contact-requests',
  // The audit log cannot be edited, so copying a visitor's details into it would make their deletion a pretence.
  unaudited: ['name', 'gender', 'company_name', 'phone', 'email', 'description'],
  search: (request) => ({
    people: [request.name],
    names: [request.company_name],
    phones: [request.phone],
    text: [request.email, request.product_name, request.description],
  }),
})
export class ContactRequest extends RecordEntity {
  @Column('varchar', { length: CONTACT_LIMITS.name.max })
  name: string;

  @Column('text')
  gender: Gender;

  @Column('varchar', { length: CONTACT_LIMITS.company_name.max })
  company_name: string;

  @Column('varchar', { length: CONTACT_LIMITS.phone.max })
  phone: string;

  @Column('varchar', { length: CONTACT_LIMITS.email.max })
  email: string = '';

  @Column('text')
  desired_contact: DesiredContact;

  @Column('text')
  description: string = '';

  @Column('integer', { nullable: true })
  product_id: number | null = null;

  /** As it was called then, which outlives the product. */
  @Column('varchar', { length: PRODUCT_LIMITS.name.max })
  product_name: string = '';

  @Column('boolean')
  consent: boolean = false;

  @SearchColumn()
  search_text: string;
}

import { DESIRED_CONTACT } from '@app/contract';
import { byEnum, byId, byPeriod, columnsOf, defineList, defineView } from '../../common/listing';
import { matching } from '../../common/search';
import type { ContactRequestDto } from './contact-request.dto';

export const contactRequestView = defineView<ContactRequestDto>({
  table: 'contact_requests',
  alias: 'cr',
  fields: columnsOf('cr', [
    'id',
    'name',
    'gender',
    'company_name',
    'phone',
    'email',
    'desired_contact',
    'description',
    'product_id',
    'product_name',
    'consent',
    'created_at',
  ]),
});

export const contactRequestList = defineList(contactRequestView, {
  search: matching('cr.search_text'),
  sort: ['name', 'company_name', 'product_name'],
  filters: {
    product: byId('cr.product_id'),
    desired_contact: byEnum('cr.desired_contact', DESIRED_CONTACT),
    ...byPeriod('created', 'cr.created_at'),
  },
});

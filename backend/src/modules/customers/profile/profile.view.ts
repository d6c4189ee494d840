import { columnsOf, defineView } from '../../../common/listing';
import { customerView } from '../customers/customer.view';
import type { CustomerProfileDto } from './profile.dto';

export const profileView = defineView<CustomerProfileDto>({
  table: 'customers',
  alias: 'c',
  fields: {
    ...columnsOf('c', ['id', 'full_name', 'company_name', 'phone_number', 'address', 'revision']),
    has_auth_code: customerView.fields.has_auth_code,
    has_wechat: customerView.fields.has_wechat,
  },
});

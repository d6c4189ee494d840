import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS } from '@app/contract';
import { PickType } from '@nestjs/swagger';
import { Editable, StringField } from '../../../common/fields';
import { CustomerDto } from '../customers/customer.dto';

/** What customers see of themselves. */
export class CustomerProfileDto extends PickType(CustomerDto, [
  'id',
  'full_name',
  'company_name',
  'phone_number',
  'address',
  'has_auth_code',
  'has_wechat',
  'revision',
]) {}

export class UpdateCustomerProfileDto extends Editable(
  PickType(CustomerDto, ['full_name', 'company_name', 'address']),
) {}

export class ResetAuthCodeDto {
  @StringField(CUSTOMER_LIMITS.auth_code, { format: AUTH_CODE_FORMAT, example: '730418' })
  new_auth_code: string;

  @StringField(CUSTOMER_LIMITS.auth_code, {
    format: AUTH_CODE_FORMAT,
    optional: true,
    nullable: true,
    description: 'Needed unless the customer has no code yet, or this session came from WeChat.',
    example: '042917',
  })
  old_auth_code?: string | null;
}

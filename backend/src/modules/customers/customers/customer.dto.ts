import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS } from '@app/contract';
import { BooleanField, Editable, RevisionedDto, Shown, StringField, Writable } from '../../../common/fields';

/** A customer inside another record. It never has the auth code. */
export class NestedCustomerDto extends RevisionedDto {
  @StringField(CUSTOMER_LIMITS.full_name, { example: '示例联系人' })
  full_name: string;

  @StringField(CUSTOMER_LIMITS.company_name, { example: '示例精密制造有限公司' })
  company_name: string;

  @StringField(CUSTOMER_LIMITS.phone_number, {
    description: 'Kept as typed. Two customers cannot share a number, however it is spelled.',
    example: '13800138000',
  })
  phone_number: string;

  @StringField(CUSTOMER_LIMITS.address, { example: '苏州市示例路 1 号' })
  address: string;

  @StringField(CUSTOMER_LIMITS.remark, { description: 'Internal.', example: '' })
  remark: string;

  @BooleanField({ description: 'An inactive customer cannot log in or register a machine.' })
  is_active: boolean;
}

export class CustomerDto extends NestedCustomerDto {
  @StringField(CUSTOMER_LIMITS.auth_code, {
    format: AUTH_CODE_FORMAT,
    optional: true,
    nullable: true,
    description:
      'Sent only to those who may change customers. Left empty, it is generated on create and kept on update.',
    example: '042917',
  })
  auth_code?: string | null;

  @Shown('boolean')
  has_auth_code: boolean;

  @Shown('boolean', { description: 'Whether a WeChat account is bound.' })
  has_wechat: boolean;
}

export class CreateCustomerDto extends Writable(
  CustomerDto,
  ['phone_number'],
  ['full_name', 'company_name', 'auth_code', 'address', 'remark', 'is_active'],
) {}

export class UpdateCustomerDto extends Editable(CreateCustomerDto) {}

export class CodeStatusDto {
  @Shown('integer', { description: 'Wrong guesses since the last right one. From five on, each must wait.' })
  failures: number;

  @Shown('boolean')
  locked: boolean;
}

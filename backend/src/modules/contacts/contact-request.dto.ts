import { CONTACT_LIMITS, DESIRED_CONTACT, GENDER, type DesiredContact, type Gender } from '@app/contract';
import { IntersectionType } from '@nestjs/swagger';
import { EmailField, EnumField, IdField, RecordDto, Shown, StringField, Writable } from '../../common/fields';
import { VisitorFormDto } from './spam-control';

export class ContactRequestDto extends RecordDto {
  @StringField(CONTACT_LIMITS.name, { example: '示例访客' })
  name: string;

  @EnumField(GENDER)
  gender: Gender;

  @StringField(CONTACT_LIMITS.company_name, { example: '示例精密制造有限公司' })
  company_name: string;

  @StringField(CONTACT_LIMITS.phone, { example: '13800138000' })
  phone: string;

  @EmailField()
  email: string;

  @EnumField(DESIRED_CONTACT)
  desired_contact: DesiredContact;

  @StringField(CONTACT_LIMITS.description, { example: '想在不锈钢铭牌上打二维码，请推荐机型。' })
  description: string;

  @IdField({ nullable: true, description: 'The published product asked about.', example: null })
  product_id: number | null;

  @Shown('string', { description: 'Its name when the request was sent, or empty.', example: '' })
  product_name: string;

  @Shown('boolean', { description: 'The sender accepted the privacy notice, at `created_at`.' })
  consent: boolean;
}

export class CreateContactRequestDto extends IntersectionType(
  Writable(
    ContactRequestDto,
    ['name', 'gender', 'company_name', 'phone', 'desired_contact'],
    ['email', 'description', 'product_id'],
  ),
  VisitorFormDto,
) {}

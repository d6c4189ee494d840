import { MESSAGE_LIMITS } from '@app/contract';
import { StringField, Writable } from '../../../common/fields';
import { SharedEntryDto } from '../entries/entry.dto';

export class MessageDto extends SharedEntryDto {
  @StringField(MESSAGE_LIMITS.body, { example: '请拍一张报警界面的照片。' })
  body: string;
}

export class CreateMessageDto extends Writable(MessageDto, ['after_sales_order', 'body'], ['is_public']) {}

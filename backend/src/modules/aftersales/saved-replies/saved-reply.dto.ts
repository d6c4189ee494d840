import { SAVED_REPLY_LIMITS } from '@app/contract';
import { Editable, RevisionedDto, StringField, Writable } from '../../../common/fields';

export class SavedReplyDto extends RevisionedDto {
  @StringField(SAVED_REPLY_LIMITS.title, { example: '索取照片' })
  title: string;

  @StringField(SAVED_REPLY_LIMITS.body, { example: '请拍一张报警界面的照片。' })
  body: string;
}

export class CreateSavedReplyDto extends Writable(SavedReplyDto, ['title', 'body']) {}

export class UpdateSavedReplyDto extends Editable(CreateSavedReplyDto) {}

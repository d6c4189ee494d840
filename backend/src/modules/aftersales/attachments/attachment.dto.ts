import { IntersectionType } from '@nestjs/swagger';
import { Editable, Shown, Writable } from '../../../common/fields';
import { FileField, type Upload } from '../../media';
import { SharedEntryDto } from '../entries/entry.dto';

export class AttachmentDto extends SharedEntryDto {
  @Shown('string', { example: '报警界面.jpg' })
  name: string;

  @Shown('integer', { description: 'In bytes.' })
  size: number;

  @Shown('string', { description: 'Told from the content.', example: 'image/jpeg' })
  type: string;

  @Shown('string', {
    description: 'Only for those who may see the order. For a picture, add `size` to get a preview.',
  })
  url: string;
}

export class NewAttachmentDto {
  @FileField({ description: 'A photo, video or log, of at most 200 MiB.' })
  file: Upload;
}

export class CreateAttachmentDto extends IntersectionType(
  NewAttachmentDto,
  Writable(AttachmentDto, ['after_sales_order'], ['is_public']),
) {}

export class UpdateAttachmentDto extends Editable(Writable(AttachmentDto, [], ['is_public'])) {}

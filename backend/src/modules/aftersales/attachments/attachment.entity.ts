import { Column, Entity } from 'typeorm';
import { Described } from '../../../common/records';
import type { MediaKind } from '../../media';
import { SharedEntry } from '../entries/shared-entry.entity';

export const ATTACHMENT_FILES: MediaKind = { folder: 'attachments', holds: 'attachment' };

@Entity('order_attachments')
@Described({ resource: 'aftersales-order-attachments' })
export class Attachment extends SharedEntry {
  @Column('text')
  path: string;
}

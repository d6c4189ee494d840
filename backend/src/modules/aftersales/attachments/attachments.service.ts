import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, raw, sql, type Tx } from '../../../common/records';
import { Media, type Reading, type Upload } from '../../media';
import { Entries } from '../entries/entries.service';
import { lockEntry } from '../orders/order-lock';
import type { Order } from '../orders/order.entity';
import { NOT_DELETED } from '../orders/order.view';
import type { AttachmentDto, CreateAttachmentDto, UpdateAttachmentDto } from './attachment.dto';
import { Attachment, ATTACHMENT_FILES } from './attachment.entity';
import { attachmentView } from './attachment.view';

@Injectable()
export class AttachmentsService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly entries: Entries,
    private readonly media: Media,
  ) {
    media.allow(ATTACHMENT_FILES, (reading) => this.mayRead(reading));
  }

  create(
    actor: StaffActor,
    { after_sales_order, file, is_public }: CreateAttachmentDto,
  ): Promise<Json<AttachmentDto>> {
    return this.entries.create(actor, { view: attachmentView }, after_sales_order, (tx, order) =>
      this.add(tx, order, file, { is_public, operator_id: actor.id }),
    );
  }

  add(tx: Tx, order: Order, file: Upload, values: Partial<Attachment>): Promise<Attachment> {
    return tx.insert(Attachment, { ...values, after_sales_order: order.id, path: this.media.keep(tx, file) });
  }

  update(actor: StaffActor, id: number, fields: UpdateAttachmentDto): Promise<Json<AttachmentDto>> {
    return this.writer.change(actor, attachmentView, id, async (tx) =>
      tx.update((await lockEntry(tx, Attachment, id)).entry, fields),
    );
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const { entry } = await lockEntry(tx, Attachment, id);
      const deleted = await tx.remove(entry);
      await this.media.discard(tx, entry.path);
      return deleted;
    });
  }

  /** Asked on every request, so a link dies when its file is made internal or its order is deleted. */
  private async mayRead(reading: Reading): Promise<boolean> {
    const attachment = await this.db.row<{ is_public: boolean; customer_id: number | null }>(sql`
      SELECT e.is_public, o.customer_id FROM order_attachments e JOIN orders o ON o.id = e.after_sales_order
      WHERE e.path = ${reading.path} AND ${raw(NOT_DELETED)}`);
    if (!attachment) return false;
    if (attachment.is_public && reading.signed) return true;
    if (await reading.isStaffWith('aftersales.view_order')) return true;
    return attachment.is_public && (await reading.customer())?.id === attachment.customer_id;
  }
}

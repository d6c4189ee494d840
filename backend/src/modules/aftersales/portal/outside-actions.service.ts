import { MAX_OUTSIDE_ATTACHMENTS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { RateLimits } from '../../../common/attempts';
import { MINUTE } from '../../../common/clock';
import { AppError, problem } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { logActivities } from '../activities/activity-log';
import type { NewAttachmentDto } from '../attachments/attachment.dto';
import { AttachmentsService } from '../attachments/attachments.service';
import { MessagesService } from '../messages/messages.service';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { NewMessageDto, OutsideAttachmentDto, OutsideMessageDto, RatingDto } from './outside-order.dto';
import { outsideMessageView } from './outside-order.view';
import { OutsideReader } from './outside-reader';
import { lockTheirOrder, type Outsider } from './outsider';

const MESSAGES = { name: 'order messages', calls: 30, per: 10 * MINUTE };

const RATED = wording('客户评价：{rating} 星', 'Rated {rating} of 5');

/** What a customer and a reporter can both do to an order. */
@Injectable()
export class OutsideActions {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly limits: RateLimits,
    private readonly workflow: OrderWorkflow,
    private readonly messages: MessagesService,
    private readonly attachments: AttachmentsService,
    private readonly outside: OutsideReader,
  ) {}

  cancel(outsider: Outsider): Promise<void> {
    return this.db.transaction(outsider.actor, async (tx) => {
      const order = await lockTheirOrder(tx, outsider);
      if (order.status !== 'pending' && order.status !== 'cancelled') throw new AppError('order.not_pending');
      await this.workflow.change(tx, order, { status: 'cancelled' });
    });
  }

  rate(outsider: Outsider, { rating, rating_comment = '' }: RatingDto): Promise<void> {
    return this.db.transaction(outsider.actor, async (tx) => {
      const order = await lockTheirOrder(tx, outsider);
      if (order.rating !== null) throw new AppError('order.already_rated');
      if (order.status !== 'completed') throw new AppError('order.not_completed');
      await tx.update(order, { rating, rating_comment });
      const description = wording(rating_comment, rating_comment);
      logActivities(tx, order.id, [{ type: 'other', subject: problem(RATED, { rating }), description }]);
    });
  }

  async write(outsider: Outsider, { body }: NewMessageDto): Promise<Json<OutsideMessageDto>> {
    const { actor, sender, orderId } = outsider;
    await this.limits.count(MESSAGES, actor.kind === 'customer' ? `customer ${actor.id}` : `link ${orderId}`);
    const id = await this.db.create(actor, async (tx) =>
      this.messages.add(tx, await lockTheirOrder(tx, outsider), { body, sender, is_public: true }),
    );
    return this.reader.one(outsideMessageView, id, actor.locale);
  }

  async attach(outsider: Outsider, { file }: NewAttachmentDto): Promise<Json<OutsideAttachmentDto>> {
    const { actor, sender } = outsider;
    const id = await this.db.create(actor, async (tx) => {
      const order = await lockTheirOrder(tx, outsider);
      const count = await tx.value<number>(
        sql`SELECT count(*) FROM order_attachments WHERE after_sales_order = ${order.id} AND sender = ${sender}`,
      );
      if (count >= MAX_OUTSIDE_ATTACHMENTS)
        throw new AppError('order.too_many_files', { values: { max: MAX_OUTSIDE_ATTACHMENTS } });
      return this.attachments.add(tx, order, file, { sender, is_public: true });
    });
    return this.outside.attachment(id, actor.locale);
  }
}

import { MAX_OUTSIDE_ATTACHMENTS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { RateLimits } from '../../../common/attempts';
import { MINUTE } from '../../../common/clock';
import { AppError, problem } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { Writer, type View } from '../../../common/listing';
import { sql, type Tx } from '../../../common/records';
import { logActivities } from '../activities/activity-log';
import type { NewAttachmentDto } from '../attachments/attachment.dto';
import type { Attachment } from '../attachments/attachment.entity';
import { AttachmentsService } from '../attachments/attachments.service';
import { MessagesService } from '../messages/messages.service';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { Order } from '../orders/order.entity';
import type {
  NewMessageDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  RatingDto,
  TrackedOrderDto,
} from './outside-order.dto';
import { outsideAttachmentView, outsideMessageView } from './outside-order.view';
import { OutsideReader } from './outside-reader';
import { lockTheirOrder, type Outsider } from './outsider';

const MESSAGES = { name: 'order messages', calls: 30, per: 10 * MINUTE };

const RATED = wording('客户评价：{rating} 星', 'Rated {rating} of 5');

/** What a customer and a reporter can both do to an order. */
@Injectable()
export class OutsideActions {
  constructor(
    private readonly writer: Writer,
    private readonly limits: RateLimits,
    private readonly workflow: OrderWorkflow,
    private readonly messages: MessagesService,
    private readonly attachments: AttachmentsService,
    private readonly outside: OutsideReader,
  ) {}

  cancel<Dto extends TrackedOrderDto>(outsider: Outsider, view: View<Dto>): Promise<Json<Dto>> {
    return this.onOrder(outsider, view, async (tx, order) => {
      if (order.status !== 'pending' && order.status !== 'cancelled') throw new AppError('order.not_pending');
      await this.workflow.change(tx, order, { status: 'cancelled' });
    });
  }

  rate<Dto extends TrackedOrderDto>(
    outsider: Outsider,
    view: View<Dto>,
    { rating, rating_comment = '' }: RatingDto,
  ): Promise<Json<Dto>> {
    return this.onOrder(outsider, view, async (tx, order) => {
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
    return this.writer.create(actor, outsideMessageView, async (tx) =>
      this.messages.add(tx, await lockTheirOrder(tx, outsider), { body, sender, is_public: true }),
    );
  }

  attach(outsider: Outsider, { file }: NewAttachmentDto): Promise<Json<OutsideAttachmentDto>> {
    const { actor, sender } = outsider;
    const add = async (tx: Tx): Promise<Attachment> => {
      const order = await lockTheirOrder(tx, outsider);
      const count = await tx.value<number>(
        sql`SELECT count(*) FROM order_attachments WHERE after_sales_order = ${order.id} AND sender = ${sender}`,
      );
      if (count >= MAX_OUTSIDE_ATTACHMENTS)
        throw new AppError('order.too_many_files', { values: { max: MAX_OUTSIDE_ATTACHMENTS } });
      return this.attachments.add(tx, order, file, { sender, is_public: true });
    };
    return this.writer.create(actor, outsideAttachmentView, add, this.outside.withLink);
  }

  private onOrder<Dto extends TrackedOrderDto>(
    outsider: Outsider,
    view: View<Dto>,
    work: (tx: Tx, order: Order) => Promise<void>,
  ): Promise<Json<Dto>> {
    const change = async (tx: Tx): Promise<void> => work(tx, await lockTheirOrder(tx, outsider));
    return this.writer.change(outsider.actor, view, outsider.orderId, change, this.outside.withLinks);
  }
}

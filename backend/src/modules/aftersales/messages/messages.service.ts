import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Database, type Tx } from '../../../common/records';
import { Entries } from '../entries/entries.service';
import { OrderNotices } from '../notices/order-notices';
import { lockEntry } from '../orders/order-lock';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { Order } from '../orders/order.entity';
import type { CreateMessageDto, MessageDto } from './message.dto';
import { Message } from './message.entity';
import { messageView } from './message.view';

@Injectable()
export class MessagesService {
  constructor(
    private readonly db: Database,
    private readonly entries: Entries,
    private readonly workflow: OrderWorkflow,
    private readonly notices: OrderNotices,
  ) {}

  create(actor: StaffActor, { after_sales_order, ...fields }: CreateMessageDto): Promise<Json<MessageDto>> {
    return this.entries.create(actor, { view: messageView }, after_sales_order, (tx, order) =>
      this.add(tx, order, { ...fields, operator_id: actor.id }),
    );
  }

  async add(tx: Tx, order: Order, values: Partial<Message>): Promise<Message> {
    const message = await tx.insert(Message, { ...values, after_sales_order: order.id });
    if (message.sender !== 'staff') await this.workflow.noteQuestion(tx, order);
    else if (message.is_public) await this.workflow.noteResponse(tx, order, tx.now);
    this.notices.messageAdded(tx, order, message);
    return message;
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const { entry, order } = await lockEntry(tx, Message, id);
      const deleted = await tx.remove(entry);
      if (entry.sender !== 'staff') await this.workflow.noteWithdrawal(tx, order);
      return deleted;
    });
  }
}

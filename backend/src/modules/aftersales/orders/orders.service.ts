import { FIELD_PROBLEMS, MAX_ASSIGNEES, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { invalid, problem } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import { logActivities } from '../activities/activity-log';
import { OrderNotices } from '../notices/order-notices';
import { namedStaff } from './assignees';
import { lockOrder } from './order-lock';
import { OrderWorkflow } from './order-workflow.service';
import type { ChangeStatusDto, CreateOrderDto, OrderDto, UpdateOrderDto } from './order.dto';
import { Order } from './order.entity';
import { orderView } from './order.view';

@Injectable()
export class OrdersService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly workflow: OrderWorkflow,
    private readonly notices: OrderNotices,
  ) {}

  create(actor: StaffActor, fields: CreateOrderDto): Promise<Json<OrderDto>> {
    return this.writer.create(actor, orderView, (tx) => this.workflow.open(tx, fields));
  }

  update(actor: StaffActor, id: number, fields: UpdateOrderDto): Promise<Json<OrderDto>> {
    return this.onOrder(actor, id, (tx, order) => this.workflow.change(tx, order, fields));
  }

  changeStatus(
    actor: StaffActor,
    id: number,
    { status, operator }: ChangeStatusDto,
  ): Promise<Json<OrderDto>> {
    return this.onOrder(actor, id, async (tx, order) => {
      await namedStaff(tx, 'operator', operator ? [operator] : []);
      await this.workflow.change(tx, order, { status }, operator);
    });
  }

  assign(actor: StaffActor, id: number, server: number): Promise<Json<OrderDto>> {
    return this.onOrder(actor, id, async (tx, order) => {
      await namedStaff(tx, 'server', [server], order.served_by_ids);
      const served_by_ids = [...new Set([...order.served_by_ids, server])];
      if (served_by_ids.length > MAX_ASSIGNEES)
        throw invalid({ server: problem(FIELD_PROBLEMS.notList, { max: MAX_ASSIGNEES }) });
      await this.workflow.change(tx, order, { served_by_ids });
    });
  }

  unassign(actor: StaffActor, id: number, server: number): Promise<Json<OrderDto>> {
    return this.onOrder(actor, id, async (tx, order) => {
      const served_by_ids = order.served_by_ids.filter((each) => each !== server);
      await this.workflow.change(tx, order, { served_by_ids });
    });
  }

  /** Only hides the order, with all that hangs on it. */
  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const order = await lockOrder(tx, id);
      await tx.update(order, { deleted_at: tx.now });
      this.notices.deleted(tx, order);
      logActivities(tx, id, [{ type: 'other', subject: wording('删除工单', 'Order deleted') }]);
      return { id };
    });
  }

  restore(actor: StaffActor, id: number): Promise<Json<OrderDto>> {
    return this.writer.change(actor, orderView, id, async (tx) => {
      const { deleted_at } = await tx.update(await tx.lock(Order, id), { deleted_at: null });
      if (deleted_at)
        logActivities(tx, id, [{ type: 'other', subject: wording('恢复工单', 'Order restored') }]);
    });
  }

  private onOrder(
    actor: StaffActor,
    id: number,
    work: (tx: Tx, order: Order) => Promise<void>,
  ): Promise<Json<OrderDto>> {
    return this.writer.change(actor, orderView, id, async (tx) => work(tx, await lockOrder(tx, id)));
  }
}

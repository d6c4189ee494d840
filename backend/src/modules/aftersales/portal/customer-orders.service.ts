import { Injectable } from '@nestjs/common';
import type { CustomerActor } from '../../../common/access';
import { RateLimits } from '../../../common/attempts';
import { HOUR } from '../../../common/clock';
import type { Json } from '../../../common/http';
import { Reader, Writer, readListQuery, type ListQuery, type Page } from '../../../common/listing';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { CreateCustomerOrderDto, CustomerOrderDetailDto, CustomerOrderDto } from './outside-order.dto';
import { customerOrderDetailView, customerOrderList } from './outside-order.view';
import { OutsideReader } from './outside-reader';
import { theirs } from './outsider';
import { submission } from './submission';

const RECENT = { offset: 0, limit: 5 };
const NEW_ORDERS = { name: 'customer orders', calls: 100, per: HOUR };

@Injectable()
export class CustomerOrdersService {
  constructor(
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly outside: OutsideReader,
    private readonly limits: RateLimits,
    private readonly workflow: OrderWorkflow,
  ) {}

  list(actor: CustomerActor, query: ListQuery): Promise<Page<CustomerOrderDto>> {
    return this.reader.list(customerOrderList, query, theirs(actor));
  }

  recent(actor: CustomerActor): Promise<Page<CustomerOrderDto>> {
    const query = readListQuery(customerOrderList, {}, actor.locale);
    return this.reader.countedSlice(customerOrderList, query, RECENT, theirs(actor));
  }

  async create(actor: CustomerActor, fields: CreateCustomerOrderDto): Promise<Json<CustomerOrderDetailDto>> {
    await this.limits.count(NEW_ORDERS, String(actor.id));
    const values = { ...fields, source: 'portal' as const, customer_id: actor.id };
    return this.writer.create(
      actor,
      customerOrderDetailView,
      async (tx) => this.workflow.open(tx, await submission(tx, values)),
      { ...theirs(actor), ...this.outside.withLinks },
    );
  }
}

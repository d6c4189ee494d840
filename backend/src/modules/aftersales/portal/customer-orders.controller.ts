import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, CustomerOnly, type CustomerActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Fails, Returns } from '../../../common/openapi';
import { Uploads } from '../../media';
import { NewAttachmentDto } from '../attachments/attachment.dto';
import { ATTACHMENT_FILES } from '../attachments/attachment.entity';
import { CustomerOrdersService } from './customer-orders.service';
import { OutsideActions } from './outside-actions.service';
import {
  CreateCustomerOrderDto,
  CustomerOrderDetailDto,
  CustomerOrderDto,
  NewMessageDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  RatingDto,
} from './outside-order.dto';
import { customerOrderDetailView, customerOrderList } from './outside-order.view';
import { OutsideReader } from './outside-reader';
import { asCustomer } from './outsider';

@ApiTags('customer-orders')
@Controller('cust-as-order')
export class CustomerOrdersController {
  constructor(
    private readonly orders: CustomerOrdersService,
    private readonly actions: OutsideActions,
    private readonly outside: OutsideReader,
  ) {}

  @Get()
  @CustomerOnly()
  @ApiList('List your orders', CustomerOrderDto, customerOrderList)
  listMyOrders(
    @CurrentActor() actor: CustomerActor,
    @ListParams(customerOrderList) query: ListQuery,
  ): Promise<Page<CustomerOrderDto>> {
    return this.orders.list(actor, query);
  }

  @Post()
  @CustomerOnly()
  @Creates(
    'Ask for service',
    CustomerOrderDetailDto,
    'An empty company or address is taken from your profile.',
  )
  @Fails('request.too_fast')
  createMyOrder(
    @CurrentActor() actor: CustomerActor,
    @Body() body: CreateCustomerOrderDto,
  ): Promise<Json<CustomerOrderDetailDto>> {
    return this.orders.create(actor, body);
  }

  @Get('recent')
  @CustomerOnly()
  @Returns('List your five newest orders', [CustomerOrderDto])
  listMyRecentOrders(@CurrentActor() actor: CustomerActor): Promise<Page<CustomerOrderDto>> {
    return this.orders.recent(actor);
  }

  @Get(':id')
  @CustomerOnly()
  @Returns('Read one of your orders, with its progress', CustomerOrderDetailDto)
  getMyOrder(@CurrentActor() actor: CustomerActor, @Id() id: number): Promise<Json<CustomerOrderDetailDto>> {
    return this.outside.customerOrder(actor, id);
  }

  @Post(':id/cancel')
  @CustomerOnly()
  @Returns('Cancel one of your orders', CustomerOrderDetailDto, 'Only while it is pending.')
  @Fails('order.not_pending')
  cancelMyOrder(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
  ): Promise<Json<CustomerOrderDetailDto>> {
    return this.actions.cancel(asCustomer(actor, id), customerOrderDetailView);
  }

  @Post(':id/rate')
  @CustomerOnly()
  @Returns('Rate the service of a completed order, once', CustomerOrderDetailDto)
  @Fails('order.not_completed', 'order.already_rated')
  rateMyOrder(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
    @Body() body: RatingDto,
  ): Promise<Json<CustomerOrderDetailDto>> {
    return this.actions.rate(asCustomer(actor, id), customerOrderDetailView, body);
  }

  @Post(':id/messages')
  @CustomerOnly()
  @Creates('Write to the service team about one of your orders', OutsideMessageDto)
  @Fails('request.too_fast')
  writeOnMyOrder(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
    @Body() body: NewMessageDto,
  ): Promise<Json<OutsideMessageDto>> {
    return this.actions.write(asCustomer(actor, id), body);
  }

  @Post(':id/attachments')
  @CustomerOnly()
  @Uploads(ATTACHMENT_FILES)
  @Creates('Attach a file to one of your orders', OutsideAttachmentDto)
  @Fails('order.too_many_files', 'request.too_large')
  attachToMyOrder(
    @CurrentActor() actor: CustomerActor,
    @Id() id: number,
    @Body() body: NewAttachmentDto,
  ): Promise<Json<OutsideAttachmentDto>> {
    return this.actions.attach(asCustomer(actor, id), body);
  }
}

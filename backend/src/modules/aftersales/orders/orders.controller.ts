import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, Superuser, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { AssignmentDto, ChangeStatusDto, CreateOrderDto, OrderDto, UpdateOrderDto } from './order.dto';
import { deletedOrderList, orderList, orderView } from './order.view';
import { OrdersService } from './orders.service';

@ApiTags('orders')
@Controller('aftersales-orders')
export class OrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_order')
  @ApiList('List service orders', OrderDto, orderList)
  listOrders(@ListParams(orderList) query: ListQuery): Promise<Page<OrderDto>> {
    return this.reader.list(orderList, query);
  }

  @Post()
  @Staff('aftersales.add_order')
  @Creates(
    'Open a service order',
    OrderDto,
    'By default it is pending, of medium priority and in category `other`.',
  )
  createOrder(@CurrentActor() actor: StaffActor, @Body() body: CreateOrderDto): Promise<Json<OrderDto>> {
    return this.orders.create(actor, body);
  }

  @Get('deleted')
  @Superuser()
  @ApiList('List deleted orders', OrderDto, deletedOrderList)
  listDeletedOrders(@ListParams(deletedOrderList) query: ListQuery): Promise<Page<OrderDto>> {
    return this.reader.list(deletedOrderList, query);
  }

  @Get(':id')
  @Staff('aftersales.view_order')
  @Returns('Read a service order', OrderDto)
  getOrder(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<OrderDto>> {
    return this.reader.one(orderView, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_order')
  @Returns('Change a service order', OrderDto, 'A new `status` follows the same rules as `change_status`.')
  @Fails('order.invalid_transition')
  updateOrder(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateOrderDto,
  ): Promise<Json<OrderDto>> {
    return this.orders.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_order')
  @Deletes(
    'Delete a service order',
    'It leaves every list, figure and link, with all that hangs on it. A superuser can restore it.',
  )
  deleteOrder(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.orders.remove(actor, id);
  }

  @Post(':id/restore')
  @Superuser()
  @Returns('Restore a deleted order', OrderDto)
  restoreOrder(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<OrderDto>> {
    return this.orders.restore(actor, id);
  }

  @Post(':id/change_status')
  @Staff('aftersales.change_order')
  @Returns(
    'Change an order’s status',
    OrderDto,
    'An open order can take any status. A closed one can only be reopened, as `processing`. Its present status changes nothing.',
  )
  @Fails('order.invalid_transition')
  changeOrderStatus(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: ChangeStatusDto,
  ): Promise<Json<OrderDto>> {
    return this.orders.changeStatus(actor, id, body);
  }

  @Post(':id/assign_server')
  @Staff('aftersales.change_order')
  @Returns('Assign a member of staff to an order', OrderDto, 'The status stays as it is.')
  assignOrder(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: AssignmentDto,
  ): Promise<Json<OrderDto>> {
    return this.orders.assign(actor, id, body.server);
  }

  @Post(':id/unassign_server')
  @Staff('aftersales.change_order')
  @Returns('Take a member of staff off an order', OrderDto)
  unassignOrder(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: AssignmentDto,
  ): Promise<Json<OrderDto>> {
    return this.orders.unassign(actor, id, body.server);
  }
}

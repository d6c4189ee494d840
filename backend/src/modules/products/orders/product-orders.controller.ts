import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Returns } from '../../../common/openapi';
import { CreateProductOrderDto, ProductOrderDto, UpdateProductOrderDto } from './product-order.dto';
import { productOrderList, productOrderView } from './product-order.view';
import { ProductOrdersService } from './product-orders.service';

const KEEPS_DEVICES = 'Machines that are already activated stay so, even with too few seats left.';

@ApiTags('product-orders')
@Controller('product-orders')
export class ProductOrdersController {
  constructor(
    private readonly orders: ProductOrdersService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('products.view_order')
  @ApiList('List product orders', ProductOrderDto, productOrderList)
  listProductOrders(@ListParams(productOrderList) query: ListQuery): Promise<Page<ProductOrderDto>> {
    return this.reader.list(productOrderList, query);
  }

  @Post()
  @Staff('products.add_order')
  @Creates('Record seats that a customer has bought', ProductOrderDto)
  createProductOrder(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateProductOrderDto,
  ): Promise<Json<ProductOrderDto>> {
    return this.orders.create(actor, body);
  }

  @Get(':id')
  @Staff('products.view_order')
  @Returns('Read a product order', ProductOrderDto)
  getProductOrder(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ProductOrderDto>> {
    return this.reader.one(productOrderView, id, actor.locale);
  }

  @Put(':id')
  @Staff('products.change_order')
  @Returns('Change a product order', ProductOrderDto, KEEPS_DEVICES)
  updateProductOrder(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateProductOrderDto,
  ): Promise<Json<ProductOrderDto>> {
    return this.orders.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('products.delete_order')
  @Deletes('Delete a product order', KEEPS_DEVICES)
  deleteProductOrder(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.orders.remove(actor, id);
  }
}

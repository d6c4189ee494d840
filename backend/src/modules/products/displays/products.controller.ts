import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, StaffInRole, type StaffActor } from '../../../common/access';
import { DoneDto, Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { ReorderDto } from '../ordering';
import { CreateProductDto, ProductDto, ProductNameDto, UpdateProductDto } from './product.dto';
import { productList, productNameList, productView } from './product.view';
import { ProductsService } from './products.service';

@ApiTags('product-displays')
@Controller('product-displays')
export class ProductsController {
  constructor(
    private readonly products: ProductsService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('products.view_display')
  @ApiList('List products', ProductDto, productList)
  listProducts(@ListParams(productList) query: ListQuery): Promise<Page<ProductDto>> {
    return this.reader.list(productList, query);
  }

  @Get('names')
  @StaffInRole()
  @ApiList('List the names of products, for pickers', ProductNameDto, productNameList)
  listProductNames(@ListParams(productNameList) query: ListQuery): Promise<Page<ProductNameDto>> {
    return this.reader.list(productNameList, query);
  }

  @Post()
  @Staff('products.add_display')
  @Creates('Create a product', ProductDto)
  createProduct(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateProductDto,
  ): Promise<Json<ProductDto>> {
    return this.products.create(actor, body);
  }

  @Post('reorder')
  @Staff('products.change_display')
  @Returns('Set the order in which the site lists products', DoneDto)
  async reorderProducts(@CurrentActor() actor: StaffActor, @Body() { ids }: ReorderDto): Promise<DoneDto> {
    await this.products.reorder(actor, ids);
    return new DoneDto();
  }

  @Get(':id')
  @Staff('products.view_display')
  @Returns('Read a product', ProductDto)
  getProduct(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ProductDto>> {
    return this.reader.one(productView, id, actor.locale);
  }

  @Put(':id')
  @Staff('products.change_display')
  @Returns('Change a product', ProductDto)
  updateProduct(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateProductDto,
  ): Promise<Json<ProductDto>> {
    return this.products.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('products.delete_display')
  @Deletes('Delete a product', 'Its pictures go with it. Its files stay.')
  @Fails('record.in_use')
  deleteProduct(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.products.remove(actor, id);
  }
}

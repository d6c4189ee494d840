import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Uploads } from '../../media';
import { CreateProductFileDto, ProductFileDto, UpdateProductFileDto } from './product-file.dto';
import { productFileList, productFileView } from './product-file.view';
import { PRODUCT_FILES, ProductFilesService } from './product-files.service';

@ApiTags('product-files')
@Controller('product-files')
export class ProductFilesController {
  constructor(
    private readonly files: ProductFilesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('products.view_file')
  @ApiList('List product files', ProductFileDto, productFileList)
  listProductFiles(@ListParams(productFileList) query: ListQuery): Promise<Page<ProductFileDto>> {
    return this.reader.list(productFileList, query);
  }

  @Post()
  @Staff('products.add_file')
  @Uploads(PRODUCT_FILES)
  @Creates('Upload a product file', ProductFileDto)
  @Fails('request.too_large')
  createProductFile(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateProductFileDto,
  ): Promise<Json<ProductFileDto>> {
    return this.files.create(actor, body);
  }

  @Get(':id')
  @Staff('products.view_file')
  @Returns('Read about a product file', ProductFileDto)
  getProductFile(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ProductFileDto>> {
    return this.reader.one(productFileView, id, actor.locale);
  }

  @Put(':id')
  @Staff('products.change_file')
  @Uploads(PRODUCT_FILES)
  @Returns(
    'Change a product file',
    ProductFileDto,
    'A new `file` gets a new `url`, and the old one stops working. Without a file, the body may be JSON.',
  )
  @Fails('request.too_large')
  updateProductFile(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateProductFileDto,
  ): Promise<Json<ProductFileDto>> {
    return this.files.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('products.delete_file')
  @Deletes('Delete a product file')
  deleteProductFile(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.files.remove(actor, id);
  }
}

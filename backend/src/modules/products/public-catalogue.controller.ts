import type { Locale } from '@app/contract';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public, Staff } from '../../common/access';
import { Id } from '../../common/fields';
import type { Json } from '../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../common/listing';
import { Returns } from '../../common/openapi';
import { ContentLanguage } from './content-language';
import { PublicProductDto } from './displays/product.dto';
import { productPageView, publicProductList, publicProductView } from './displays/product.view';
import { ProductsService } from './displays/products.service';
import { PublicFileDto } from './files/product-file.dto';
import { publicFileList, publicFileView } from './files/product-file.view';
import { SoftwareNameDto } from './software/software.dto';
import { publicSoftwareList } from './software/software.view';

/** What the website reads. */
@ApiTags('public-products')
@Controller()
export class PublicCatalogueController {
  constructor(
    private readonly products: ProductsService,
    private readonly reader: Reader,
  ) {}

  @Get('product-displays/list_public')
  @Public()
  @ApiList('List published products, in the editor’s order', PublicProductDto, publicProductList)
  listPublicProducts(@ListParams(publicProductList) query: ListQuery): Promise<Page<PublicProductDto>> {
    return this.reader.list(publicProductList, query);
  }

  @Get('product-displays/public_tags')
  @Public()
  @Returns('List the tags of published products', [String])
  listPublicProductTags(@ContentLanguage() locale: Locale): Promise<string[]> {
    return this.products.publicTags(locale);
  }

  @Get('vp/product-displays/:id')
  @Public()
  @Returns('Read a published product', PublicProductDto)
  getPublicProduct(@Id() id: number, @ContentLanguage() locale: Locale): Promise<Json<PublicProductDto>> {
    return this.reader.one(publicProductView, id, locale);
  }

  @Get('product-displays/:id/preview')
  @Staff('products.view_display')
  @Returns('Read a product as visitors would get it, published or not', PublicProductDto)
  previewProduct(@Id() id: number, @ContentLanguage() locale: Locale): Promise<Json<PublicProductDto>> {
    return this.reader.one(productPageView, id, locale);
  }

  @Get('vp/product-files')
  @Public()
  @ApiList('List the files that anyone may download, last published first', PublicFileDto, publicFileList)
  listPublicFiles(@ListParams(publicFileList) query: ListQuery): Promise<Page<PublicFileDto>> {
    return this.reader.list(publicFileList, query);
  }

  @Get('vp/product-files/:id')
  @Public()
  @Returns('Read about a file that anyone may download', PublicFileDto)
  getPublicFile(@Id() id: number, @ContentLanguage() locale: Locale): Promise<Json<PublicFileDto>> {
    return this.reader.one(publicFileView, id, locale);
  }

  @Get('product-software/list_public')
  @Public()
  @ApiList('List the software that a machine can be registered for', SoftwareNameDto, publicSoftwareList)
  listPublicSoftware(@ListParams(publicSoftwareList) query: ListQuery): Promise<Page<SoftwareNameDto>> {
    return this.reader.list(publicSoftwareList, query);
  }
}

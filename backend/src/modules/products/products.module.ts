import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MediaModule } from '../media';
import { Product } from './displays/product.entity';
import { ProductsController } from './displays/products.controller';
import { ProductsService } from './displays/products.service';
import { CustomerDownloadsController } from './files/customer-downloads.controller';
import { Downloads } from './files/downloads.service';
import { ProductFile } from './files/product-file.entity';
import { ProductFilesController } from './files/product-files.controller';
import { ProductFilesService } from './files/product-files.service';
import { ProductOrder } from './orders/product-order.entity';
import { ProductOrdersController } from './orders/product-orders.controller';
import { ProductOrdersService } from './orders/product-orders.service';
import { Preview, Thumbnail } from './pictures/picture.entity';
import { PicturesController } from './pictures/pictures.controller';
import { PicturesService } from './pictures/pictures.service';
import { PublicCatalogueController } from './public-catalogue.controller';
import { SoftwareController } from './software/software.controller';
import { Software } from './software/software.entity';
import { SoftwareService } from './software/software.service';

@Module({
  imports: [
    TypeOrmModule.forFeature([Product, Thumbnail, Preview, ProductFile, Software, ProductOrder]),
    MediaModule,
  ],
  controllers: [
    // First, so that `list_public` is not taken for an id.
    PublicCatalogueController,
    ProductsController,
    PicturesController,
    ProductFilesController,
    CustomerDownloadsController,
    SoftwareController,
    ProductOrdersController,
  ],
  providers: [
    ProductsService,
    PicturesService,
    ProductFilesService,
    Downloads,
    SoftwareService,
    ProductOrdersService,
  ],
  exports: [Downloads, SoftwareService, ProductOrdersService],
})
export class ProductsModule {}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Product } from './displays/product.entity';
import { ProductOrder } from './orders/product-order.entity';
import { ProductOrdersController } from './orders/product-orders.controller';
import { ProductOrdersService } from './orders/product-orders.service';
import { SoftwareController } from './software/software.controller';
import { Software } from './software/software.entity';
import { SoftwareService } from './software/software.service';

@Module({
  imports: [TypeOrmModule.forFeature([Product, Software, ProductOrder])],
  controllers: [SoftwareController, ProductOrdersController],
  providers: [SoftwareService, ProductOrdersService],
  exports: [SoftwareService, ProductOrdersService],
})
export class ProductsModule {}

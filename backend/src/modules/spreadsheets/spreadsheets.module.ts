import { Module } from '@nestjs/common';
import { Exporter, Importer } from '../../common/spreadsheets';
import { CalendarModule } from '../calendar';
import { CustomersModule } from '../customers';
import { DevicesModule } from '../devices';
import { ExportsController } from './exports.controller';
import { ImportsController } from './imports.controller';
import { CustomerImport } from './imports/customer-import';
import { DeviceImport } from './imports/device-import';
import { OrderImport } from './imports/order-import';
import { ProductOrderImport } from './imports/product-order-import';

@Module({
  imports: [CalendarModule, CustomersModule, DevicesModule],
  controllers: [ImportsController, ExportsController],
  providers: [Exporter, Importer, CustomerImport, DeviceImport, OrderImport, ProductOrderImport],
})
export class SpreadsheetsModule {}

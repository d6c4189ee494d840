import type { SheetFormat } from '@app/contract';
import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, type StaffActor } from '../../common/access';
import type { Reply } from '../../common/http';
import {
  Format,
  Importer,
  Imports,
  Template,
  templateOf,
  Upload,
  type Download,
  type ImportRequest,
} from '../../common/spreadsheets';
import { CUSTOMER_IMPORT, CustomerImport } from './imports/customer-import';
import { DEVICE_IMPORT, DeviceImport } from './imports/device-import';
import { PRODUCT_ORDER_IMPORT, ProductOrderImport } from './imports/product-order-import';
import { ORDER_IMPORT, OrderImport } from './imports/order-import';

/** Each import's description names its path and permissions. */
@ApiTags('imports')
@Controller()
export class ImportsController {
  constructor(
    private readonly importer: Importer,
    private readonly customers: CustomerImport,
    private readonly devices: DeviceImport,
    private readonly productOrders: ProductOrderImport,
    private readonly orders: OrderImport,
  ) {}

  @Imports(
    CUSTOMER_IMPORT,
    'Rows match customers by phone, in any spelling. A new auth code ends the customer’s sessions and unbinds WeChat.',
  )
  importCustomers(@Upload() request: ImportRequest): Reply {
    return this.importer.import(this.customers, request);
  }

  @Template(CUSTOMER_IMPORT)
  getCustomerTemplate(
    @CurrentActor() { locale }: StaffActor,
    @Format() format: SheetFormat,
  ): Promise<Download> {
    return templateOf(CUSTOMER_IMPORT, format, locale);
  }

  @Imports(
    DEVICE_IMPORT,
    'Rows match devices by serial and software. Activation codes are kept, and never refused for want of a seat.',
  )
  importDevices(@Upload() request: ImportRequest): Reply {
    return this.importer.import(this.devices, request);
  }

  @Template(DEVICE_IMPORT)
  getDeviceTemplate(
    @CurrentActor() { locale }: StaffActor,
    @Format() format: SheetFormat,
  ): Promise<Download> {
    return templateOf(DEVICE_IMPORT, format, locale);
  }

  @Imports(
    PRODUCT_ORDER_IMPORT,
    'Rows match orders by id, else by reference, customer and software, else by identical content. A row that may be a correction of a stored order is refused, so seats never double.',
  )
  importProductOrders(@Upload() request: ImportRequest): Reply {
    return this.importer.import(this.productOrders, request);
  }

  @Template(PRODUCT_ORDER_IMPORT)
  getProductOrderTemplate(
    @CurrentActor() { locale }: StaffActor,
    @Format() format: SheetFormat,
  ): Promise<Download> {
    return templateOf(PRODUCT_ORDER_IMPORT, format, locale);
  }

  @Imports(
    ORDER_IMPORT,
    'Rows match orders by number or reference, else by phone, details, date and device. No notices are sent.',
  )
  importOrders(@Upload() request: ImportRequest): Reply {
    return this.importer.import(this.orders, request);
  }

  @Template(ORDER_IMPORT)
  getOrderTemplate(@CurrentActor() { locale }: StaffActor, @Format() format: SheetFormat): Promise<Download> {
    return templateOf(ORDER_IMPORT, format, locale);
  }
}

import type { Permission } from '@app/contract';
import * as api from '../../../api/generated';
import { defineText } from '../../../i18n/text';

const text = defineText({
  customers: ['导入客户', 'Import customers'],
  customersRule: [
    '按手机号识别客户，已有的会被更新。',
    'Customers are recognised by phone, and stored ones are updated.',
  ],
  devices: ['导入设备', 'Import devices'],
  devicesRule: [
    '按序列号和软件识别设备，已有的会被更新。请先导入客户、建好软件。',
    'Devices are recognised by serial and software. Import customers and create the software first.',
  ],
  productOrders: ['导入产品订单', 'Import product orders'],
  productOrdersRule: [
    '按订单号或相同的内容识别订单，席位不会重复计算。请先导入客户、建好软件。',
    'Orders are recognised by reference or content, so seats never double. Import customers and create the software first.',
  ],
  orders: ['导入历史工单', 'Import past orders'],
  ordersRule: [
    '按工单号或相同的内容识别工单，不发送任何通知。未填状态的工单为“待处理”。',
    'Orders are recognised by number or content, and no notices are sent. One without a status is pending.',
  ],
});

export interface ImportTarget {
  title: string;
  /** How rows are matched with stored records. */
  rule: string;
  access: Permission;
  send: typeof api.importCustomers;
  templateUrl: () => string;
}

export const IMPORTS: Record<string, ImportTarget | undefined> = {
  customers: {
    title: text.customers,
    rule: text.customersRule,
    access: 'customers.add_customer',
    send: api.importCustomers,
    templateUrl: api.getGetCustomerTemplateUrl,
  },
  devices: {
    title: text.devices,
    rule: text.devicesRule,
    access: 'devices.add_device',
    send: api.importDevices,
    templateUrl: api.getGetDeviceTemplateUrl,
  },
  'product-orders': {
    title: text.productOrders,
    rule: text.productOrdersRule,
    access: 'products.add_order',
    send: api.importProductOrders,
    templateUrl: api.getGetProductOrderTemplateUrl,
  },
  'aftersales-orders': {
    title: text.orders,
    rule: text.ordersRule,
    access: 'aftersales.add_order',
    send: api.importOrders,
    templateUrl: api.getGetOrderTemplateUrl,
  },
};

export type ExportUrl = (params: Pick<api.ExportRolesParams, 'format' | 'filter' | 'sort'>) => string;

export const EXPORTS: Record<string, ExportUrl | undefined> = {
  'aftersales-orders': api.getExportOrdersUrl,
  'aftersales-order-activities': api.getExportActivitiesUrl,
  'saved-replies': api.getExportSavedRepliesUrl,
  customers: api.getExportCustomersUrl,
  devices: api.getExportDevicesUrl,
  'product-orders': api.getExportProductOrdersUrl,
  'product-displays': api.getExportProductsUrl,
  'product-files': api.getExportProductFilesUrl,
  'product-software': api.getExportSoftwareUrl,
  'contact-requests': api.getExportContactRequestsUrl,
  'notice-channels': api.getExportChannelsUrl,
  'notice-deliveries': api.getExportDeliveriesUrl,
  users: api.getExportUsersUrl,
  roles: api.getExportRolesUrl,
  'audit-log': api.getExportAuditLogUrl,
};

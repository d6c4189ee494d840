import AppsOutlined from '@mui/icons-material/AppsOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import InboxOutlined from '@mui/icons-material/InboxOutlined';
import PrecisionManufacturingOutlined from '@mui/icons-material/PrecisionManufacturingOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { lazy } from 'react';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({
  products: ['产品展示', 'Products'],
  files: ['产品文件', 'Product files'],
  software: ['软件', 'Software'],
  orders: ['产品订单', 'Product orders'],
  contacts: ['联系请求', 'Contact requests'],
});

export const catalogue: Area = {
  resources: [
    {
      name: 'product-displays',
      label: text.products,
      access: 'products.display',
      list: lazy(() => import('./products/ProductList')),
      show: lazy(() => import('./products/ProductPreview')),
      create: lazy(() => import('./products/ProductCreate')),
      edit: lazy(() => import('./products/ProductEdit')),
    },
    {
      name: 'product-files',
      label: text.files,
      access: 'products.file',
      list: lazy(() => import('./files/FileList')),
      create: lazy(() => import('./files/FileCreate')),
      edit: lazy(() => import('./files/FileEdit')),
    },
    {
      name: 'product-software',
      label: text.software,
      access: 'products.software',
      list: lazy(() => import('./software/SoftwareList')),
      create: lazy(() => import('./software/SoftwareCreate')),
      edit: lazy(() => import('./software/SoftwareEdit')),
    },
    {
      name: 'product-orders',
      label: text.orders,
      access: 'products.order',
      list: lazy(() => import('./orders/ProductOrderList')),
      create: lazy(() => import('./orders/ProductOrderCreate')),
      edit: lazy(() => import('./orders/ProductOrderEdit')),
    },
    {
      name: 'contact-requests',
      label: text.contacts,
      access: 'contacts.request',
      list: lazy(() => import('./contacts/ContactList')),
      show: lazy(() => import('./contacts/ContactShow')),
    },
  ],
  menu: [
    {
      group: 'customers',
      label: text.orders,
      to: '/product-orders',
      icon: ReceiptLongOutlined,
      access: 'products.view_order',
    },
    {
      group: 'customers',
      label: text.software,
      to: '/product-software',
      icon: AppsOutlined,
      access: 'products.view_software',
    },
    {
      group: 'customers',
      label: text.contacts,
      to: '/contact-requests',
      icon: InboxOutlined,
      access: 'contacts.view_request',
    },
    {
      group: 'website',
      label: text.products,
      to: '/product-displays',
      icon: PrecisionManufacturingOutlined,
      access: 'products.view_display',
    },
    {
      group: 'website',
      label: text.files,
      to: '/product-files',
      icon: FolderOutlined,
      access: 'products.view_file',
    },
  ],
  slots: {
    dashboardCards: [
      { access: 'contacts.view_request', component: lazy(() => import('./contacts/LatestContactsCard')) },
    ],
    customerPanels: [
      { access: 'products.view_order', component: lazy(() => import('./orders/CustomerOrdersPanel')) },
    ],
  },
};

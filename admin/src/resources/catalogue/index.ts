import AppsOutlined from '@mui/icons-material/AppsOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import InboxOutlined from '@mui/icons-material/InboxOutlined';
import PrecisionManufacturingOutlined from '@mui/icons-material/PrecisionManufacturingOutlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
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
      list: screenOnDemand(() => import('./products/ProductList')),
      show: screenOnDemand(() => import('./products/ProductPreview')),
      create: screenOnDemand(() => import('./products/ProductCreate')),
      edit: screenOnDemand(() => import('./products/ProductEdit')),
    },
    {
      name: 'product-files',
      label: text.files,
      access: 'products.file',
      list: screenOnDemand(() => import('./files/FileList')),
      create: screenOnDemand(() => import('./files/FileCreate')),
      edit: screenOnDemand(() => import('./files/FileEdit')),
    },
    {
      name: 'product-software',
      label: text.software,
      access: 'products.software',
      list: screenOnDemand(() => import('./software/SoftwareList')),
      create: screenOnDemand(() => import('./software/SoftwareCreate')),
      edit: screenOnDemand(() => import('./software/SoftwareEdit')),
    },
    {
      name: 'product-orders',
      label: text.orders,
      access: 'products.order',
      list: screenOnDemand(() => import('./orders/ProductOrderList')),
      create: screenOnDemand(() => import('./orders/ProductOrderCreate')),
      edit: screenOnDemand(() => import('./orders/ProductOrderEdit')),
    },
    {
      name: 'contact-requests',
      label: text.contacts,
      access: 'contacts.request',
      list: screenOnDemand(() => import('./contacts/ContactList')),
      show: screenOnDemand(() => import('./contacts/ContactShow')),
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
      { access: 'contacts.view_request', component: onDemand(() => import('./contacts/LatestContactsCard')) },
    ],
    customerPanels: [
      { access: 'products.view_order', component: onDemand(() => import('./orders/CustomerOrdersPanel')) },
    ],
  },
};

import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import { screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';
import { customerName } from '../../lib/names';

const text = defineText({ customers: ['客户', 'Customers'] });

export const customers: Area = {
  resources: [
    {
      name: 'customers',
      label: text.customers,
      access: 'customers.customer',
      recordRepresentation: customerName,
      list: screenOnDemand(() => import('./CustomerList')),
      show: screenOnDemand(() => import('./CustomerShow')),
      create: screenOnDemand(() => import('./CustomerCreate')),
      edit: screenOnDemand(() => import('./CustomerEdit')),
    },
  ],
  menu: [
    {
      group: 'customers',
      label: text.customers,
      to: '/customers',
      icon: BusinessOutlined,
      access: 'customers.view_customer',
    },
  ],
};

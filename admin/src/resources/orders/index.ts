import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import HandymanOutlined from '@mui/icons-material/HandymanOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';
import { MY_JOBS, ORDERS } from '../../references/order-paths';

const text = defineText({ orders: ['售后工单', 'Service orders'], jobs: ['我的任务', 'My jobs'] });

export const orders: Area = {
  resources: [
    {
      name: ORDERS,
      label: text.orders,
      access: 'aftersales.order',
      recordRepresentation: 'order_number',
      list: screenOnDemand(() => import('./list/OrderList')),
      show: screenOnDemand(() => import('./show/OrderShow')),
      create: screenOnDemand(() => import('./form/OrderCreate')),
      edit: screenOnDemand(() => import('./form/OrderEdit')),
    },
  ],
  pages: [
    {
      path: `/${ORDERS}/deleted`,
      access: 'superuser',
      component: screenOnDemand(() => import('./list/DeletedOrderList')),
    },
    {
      path: MY_JOBS,
      access: 'aftersales.change_order',
      component: screenOnDemand(() => import('./field-work/MyJobs')),
    },
    {
      path: `/${ORDERS}/:id/finish`,
      access: 'aftersales.add_report',
      component: screenOnDemand(() => import('./field-work/FinishPage')),
    },
  ],
  printPages: [
    {
      path: `/${ORDERS}/:id/report`,
      access: 'aftersales.view_order',
      component: screenOnDemand(() => import('./field-work/ServiceReport')),
    },
  ],
  menu: [
    {
      group: 'service',
      label: text.orders,
      to: `/${ORDERS}`,
      icon: AssignmentOutlined,
      access: 'aftersales.view_order',
    },
    {
      group: 'service',
      label: text.jobs,
      to: MY_JOBS,
      icon: HandymanOutlined,
      access: 'aftersales.change_order',
    },
  ],
  slots: {
    customerPanels: [
      { access: 'aftersales.view_order', component: onDemand(() => import('./list/CustomerOrders')) },
    ],
  },
};

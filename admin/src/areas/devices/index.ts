import DeveloperBoardOutlined from '@mui/icons-material/DeveloperBoardOutlined';
import { lazy } from 'react';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ devices: ['设备', 'Devices'] });

export const devices: Area = {
  resources: [
    {
      name: 'devices',
      label: text.devices,
      access: 'devices.device',
      recordRepresentation: 'serial_number',
      list: lazy(() => import('./DeviceList')),
      show: lazy(() => import('./DeviceShow')),
      create: lazy(() => import('./DeviceCreate')),
      edit: lazy(() => import('./DeviceEdit')),
    },
  ],
  printPages: [
    {
      path: '/device-labels',
      access: 'devices.change_device',
      component: lazy(() => import('./labels/LabelsPage')),
    },
  ],
  menu: [
    {
      group: 'customers',
      label: text.devices,
      to: '/devices',
      icon: DeveloperBoardOutlined,
      access: 'devices.view_device',
    },
  ],
  slots: {
    dashboardCards: [
      { access: 'products.add_order', component: lazy(() => import('./seats/SeatShortages')) },
    ],
    customerPanels: [
      { component: lazy(() => import('./seats/SeatsPanel')) },
      { access: 'devices.view_device', component: lazy(() => import('./CustomerDevicesPanel')) },
    ],
  },
};

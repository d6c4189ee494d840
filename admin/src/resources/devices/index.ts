import DeveloperBoardOutlined from '@mui/icons-material/DeveloperBoardOutlined';
import { onDemand, screenOnDemand } from '../../components/on-demand';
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
      list: screenOnDemand(() => import('./DeviceList')),
      show: screenOnDemand(() => import('./DeviceShow')),
      create: screenOnDemand(() => import('./DeviceCreate')),
      edit: screenOnDemand(() => import('./DeviceEdit')),
    },
  ],
  printPages: [
    {
      path: '/device-labels',
      access: 'devices.change_device',
      component: screenOnDemand(() => import('./labels/LabelsPage')),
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
      { access: 'products.add_order', component: onDemand(() => import('./seats/SeatShortages')) },
    ],
    customerPanels: [
      { component: onDemand(() => import('./seats/SeatsPanel')) },
      { access: 'devices.view_device', component: onDemand(() => import('./CustomerDevicesPanel')) },
    ],
  },
};

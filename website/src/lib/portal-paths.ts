import { paths } from './paths';

const { portal } = paths;

export const portalPaths = {
  orders: portal,
  newOrder: `${portal}/orders/new`,
  devices: `${portal}/devices`,
  downloads: `${portal}/downloads`,
  profile: `${portal}/profile`,
  login: `${portal}/login`,
  order: (id: number): string => `${portal}/orders/${id}`,
  ordersOf: (deviceId: number): string => `${portal}?device=${deviceId}`,
  newOrderFor: (deviceId: number): string => `${portal}/orders/new?device=${deviceId}`,
  track: (token: string): string => `/track/${token}`,
};

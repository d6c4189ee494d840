export { channelList } from './channels/channel.view';
export { deliveryList } from './deliveries/delivery.view';
export type { Notice } from './notice';
export { NotificationsModule } from './notifications.module';
export { Notifications } from './notifications.service';
export { Resolver } from './outgoing/resolver';
export { holdersOf } from './recipients';

export type { Notice } from './notice';
export { NotificationsModule } from './notifications.module';
export { Notifications } from './notifications.service';
export { Resolver } from './outgoing/resolver';
export { holdersOf } from './recipients';

import { Module } from '@nestjs/common';
import { CalendarModule } from '../../calendar';
import { NotificationsModule } from '../../notifications';
import { DueSoon } from './due-soon';
import { OrderNotices } from './order-notices';

@Module({
  imports: [NotificationsModule, CalendarModule],
  providers: [OrderNotices, DueSoon],
  exports: [OrderNotices],
})
export class OrderNoticesModule {}

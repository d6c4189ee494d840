import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CalendarModule } from '../calendar';
import { ContactsModule } from '../contacts';
import { DevicesModule } from '../devices';
import { MediaModule } from '../media';
import { ActivitiesController } from './activities/activities.controller';
import { ActivitiesService } from './activities/activities.service';
import { ActivityPagesController } from './activities/activity-pages.controller';
import { Activity } from './activities/activity.entity';
import { Attachment } from './attachments/attachment.entity';
import { AttachmentsController } from './attachments/attachments.controller';
import { AttachmentsService } from './attachments/attachments.service';
import { Entries } from './entries/entries.service';
import { OrderEntriesController } from './entries/order-entries.controller';
import { FieldWorkController } from './field-work/field-work.controller';
import { FieldWorkService } from './field-work/field-work.service';
import { LogisticsController } from './logistics/logistics.controller';
import { Logistics } from './logistics/logistics.entity';
import { LogisticsService } from './logistics/logistics.service';
import { Message } from './messages/message.entity';
import { MessagesController } from './messages/messages.controller';
import { MessagesService } from './messages/messages.service';
import { OrderNoticesModule } from './notices/order-notices.module';
import { OrderRescheduler } from './orders/order-rescheduler';
import { OrderWorkflow } from './orders/order-workflow.service';
import { Order } from './orders/order.entity';
import { OrdersController } from './orders/orders.controller';
import { OrdersService } from './orders/orders.service';
import { Part } from './parts/part.entity';
import { PartsController } from './parts/parts.controller';
import { CustomerOrdersController } from './portal/customer-orders.controller';
import { CustomerOrdersService } from './portal/customer-orders.service';
import { FaultReportsController } from './portal/fault-reports.controller';
import { FaultReportsService } from './portal/fault-reports.service';
import { OrderLinks } from './portal/order-links';
import { OrderLinksController } from './portal/order-links.controller';
import { OutsideActions } from './portal/outside-actions.service';
import { OutsideReader } from './portal/outside-reader';
import { PrivateLinkController } from './portal/private-link.controller';
import { Report } from './reports/report.entity';
import { ReportsController } from './reports/reports.controller';
import { SavedRepliesController } from './saved-replies/saved-replies.controller';
import { SavedReply } from './saved-replies/saved-reply.entity';
import { ServiceLog } from './service-logs/service-log.entity';
import { ServiceLogsController } from './service-logs/service-logs.controller';
import { ServiceLogsService } from './service-logs/service-logs.service';
import { DashboardService } from './stats/dashboard.service';
import { OrderStatsService } from './stats/order-stats.service';
import { StatsController } from './stats/stats.controller';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      Order,
      Activity,
      Logistics,
      Report,
      ServiceLog,
      Part,
      Message,
      Attachment,
      SavedReply,
    ]),
    CalendarModule,
    ContactsModule,
    DevicesModule,
    MediaModule,
    OrderNoticesModule,
  ],
  controllers: [
    // Before the orders' own routes, or `stats` would be taken for an id.
    StatsController,
    OrdersController,
    OrderEntriesController,
    FieldWorkController,
    ActivitiesController,
    ActivityPagesController,
    LogisticsController,
    ReportsController,
    ServiceLogsController,
    PartsController,
    MessagesController,
    AttachmentsController,
    SavedRepliesController,
    FaultReportsController,
    CustomerOrdersController,
    OrderLinksController,
    PrivateLinkController,
  ],
  providers: [
    OrderWorkflow,
    OrderRescheduler,
    OrdersService,
    Entries,
    ActivitiesService,
    LogisticsService,
    ServiceLogsService,
    MessagesService,
    AttachmentsService,
    FieldWorkService,
    FaultReportsService,
    OutsideReader,
    OrderStatsService,
    DashboardService,
    CustomerOrdersService,
    OrderLinks,
    OutsideActions,
  ],
})
export class AftersalesModule {}

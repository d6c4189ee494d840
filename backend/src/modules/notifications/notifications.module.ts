import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { WechatModule } from '../wechat';
import { ChannelSettings } from './channels/channel-settings';
import { ChannelTests } from './channels/channel-tests.service';
import { Channel } from './channels/channel.entity';
import { ChannelsController } from './channels/channels.controller';
import { ChannelsService } from './channels/channels.service';
import { Courier } from './deliveries/courier';
import { DeliveriesController } from './deliveries/deliveries.controller';
import { DeliveriesService } from './deliveries/deliveries.service';
import { Delivery } from './deliveries/delivery.entity';
import { InboxController } from './inbox/inbox.controller';
import { InboxService } from './inbox/inbox.service';
import { Notifications } from './notifications.service';
import { Outgoing } from './outgoing/outgoing';
import { Resolver } from './outgoing/resolver';
import { Retention } from './retention';
import { EmailSender } from './senders/email-sender';
import { Senders } from './senders/senders';
import { WechatSender } from './senders/wechat-sender';

@Module({
  imports: [TypeOrmModule.forFeature([Channel, Delivery]), WechatModule],
  controllers: [InboxController, ChannelsController, DeliveriesController],
  providers: [
    Notifications,
    InboxService,
    ChannelsService,
    ChannelSettings,
    ChannelTests,
    DeliveriesService,
    Courier,
    Senders,
    EmailSender,
    WechatSender,
    Outgoing,
    Resolver,
    Retention,
  ],
  exports: [Notifications],
})
export class NotificationsModule {}

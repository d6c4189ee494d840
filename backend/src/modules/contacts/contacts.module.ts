import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { NotificationsModule } from '../notifications';
import { ContactFormController } from './contact-form.controller';
import { ContactNotices } from './contact-notices';
import { ContactRequest } from './contact-request.entity';
import { ContactRequestsController } from './contact-requests.controller';
import { ContactRequestsService } from './contact-requests.service';
import { SpamControl } from './spam-control';

@Module({
  imports: [TypeOrmModule.forFeature([ContactRequest]), NotificationsModule],
  controllers: [ContactFormController, ContactRequestsController],
  providers: [ContactRequestsService, ContactNotices, SpamControl],
  exports: [SpamControl],
})
export class ContactsModule {}

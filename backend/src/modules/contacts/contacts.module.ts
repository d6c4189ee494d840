import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ContactFormController } from './contact-form.controller';
import { ContactRequest } from './contact-request.entity';
import { ContactRequestsController } from './contact-requests.controller';
import { ContactRequestsService } from './contact-requests.service';
import { SpamControl } from './spam-control';

@Module({
  imports: [TypeOrmModule.forFeature([ContactRequest])],
  controllers: [ContactFormController, ContactRequestsController],
  providers: [ContactRequestsService, SpamControl],
  exports: [SpamControl],
})
export class ContactsModule {}

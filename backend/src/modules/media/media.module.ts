import { Module } from '@nestjs/common';
import { Delivery } from './delivery.service';
import { Intake } from './intake';
import { MediaController } from './media.controller';
import { Media } from './media.service';

@Module({
  controllers: [MediaController],
  providers: [Intake, Media, Delivery],
  exports: [Intake, Media],
})
export class MediaModule {}

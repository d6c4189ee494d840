import { Module } from '@nestjs/common';
import { CustomersModule } from '../customers.module';
import { ProfileController } from './profile.controller';
import { Profiles } from './profiles.service';

@Module({
  imports: [CustomersModule],
  controllers: [ProfileController],
  providers: [Profiles],
  exports: [Profiles],
})
export class ProfileModule {}

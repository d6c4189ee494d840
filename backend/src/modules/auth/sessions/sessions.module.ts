import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SessionCheck } from './session-check';
import { Session } from './session.entity';
import { Sessions } from './sessions.service';

@Module({
  imports: [TypeOrmModule.forFeature([Session])],
  providers: [Sessions, SessionCheck],
  exports: [Sessions],
})
export class SessionsModule {}

import { Global, Module } from '@nestjs/common';
import { BEFORE_MIGRATION } from '../../database';
import { backUpBeforeMigration } from './backup/automatic-backups';
import { Backups } from './backup/backups.service';
import { MetricsController } from './metrics/metrics.controller';
import { Metrics } from './metrics/metrics.service';

@Global()
@Module({
  controllers: [MetricsController],
  providers: [Backups, Metrics, { provide: BEFORE_MIGRATION, useValue: backUpBeforeMigration }],
  exports: [BEFORE_MIGRATION],
})
export class OperationsModule {}

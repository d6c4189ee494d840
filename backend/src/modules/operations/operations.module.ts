import { Module } from '@nestjs/common';
import { Backups } from './backup/backups.service';
import { ExpiredRows } from './expired-rows';
import { MetricsController } from './metrics/metrics.controller';
import { Metrics } from './metrics/metrics.service';

@Module({ controllers: [MetricsController], providers: [Backups, ExpiredRows, Metrics] })
export class OperationsModule {}

import { Module } from '@nestjs/common';
import { Exporter } from '../../../common/spreadsheets';
import { AuditController } from './audit.controller';

@Module({ controllers: [AuditController], providers: [Exporter] })
export class AuditModule {}

import { Module } from '@nestjs/common';
import { AuditModule } from './audit/audit.module';
import { MachineHistoryModule } from './machine-history/machine-history.module';
import { SearchModule } from './search/search.module';

/** Reads across the other modules, and writes nothing. */
@Module({ imports: [AuditModule, MachineHistoryModule, SearchModule] })
export class OverviewModule {}

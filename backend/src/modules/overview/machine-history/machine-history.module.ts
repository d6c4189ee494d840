import { Module } from '@nestjs/common';
import { MachineHistoryController } from './machine-history.controller';

@Module({ controllers: [MachineHistoryController] })
export class MachineHistoryModule {}

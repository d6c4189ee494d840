import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CustomersModule } from '../customers';
import { ProductsModule } from '../products';
import { Device } from './devices/device.entity';
import { DevicesController } from './devices/devices.controller';
import { DevicesService } from './devices/devices.service';
import { LabelsController } from './labels/labels.controller';
import { Labels } from './labels/labels.service';
import { ScansController } from './labels/scans.controller';
import { ActivationCodes } from './licenses/activation-codes';
import { LicenseKey } from './licenses/license-key';
import { Licenses } from './licenses/licenses.service';
import { DeviceCheck } from './machines/device-check';
import { Heartbeats } from './machines/heartbeats.service';
import { MachinesController } from './machines/machines.controller';
import { RegistrationController } from './machines/registration.controller';
import { Registration } from './machines/registration.service';
import { Updates } from './machines/updates.service';
import { CustomerDevicesController } from './portal/customer-devices.controller';
import { SeatsController } from './seats/seats.controller';
import { Seats } from './seats/seats.service';

@Module({
  imports: [TypeOrmModule.forFeature([Device]), CustomersModule, ProductsModule],
  // The named paths under `devices/` come before `devices/:id`.
  controllers: [
    RegistrationController,
    MachinesController,
    DevicesController,
    LabelsController,
    ScansController,
    SeatsController,
    CustomerDevicesController,
  ],
  providers: [
    ActivationCodes,
    DeviceCheck,
    DevicesService,
    Heartbeats,
    Labels,
    LicenseKey,
    Licenses,
    Registration,
    Seats,
    Updates,
  ],
  exports: [DevicesService, Labels],
})
export class DevicesModule {}

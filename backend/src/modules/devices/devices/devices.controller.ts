import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { ReturnsLicenseFile, type LicenseFile } from '../licenses/license-file';
import { Licenses } from '../licenses/licenses.service';
import {
  CreateDeviceDto,
  DeviceDto,
  ReissueLicenseDto,
  TransferDeviceDto,
  UpdateDeviceDto,
} from './device.dto';
import { deviceList } from './device.view';
import { DevicesService } from './devices.service';

@ApiTags('devices')
@Controller('devices')
export class DevicesController {
  constructor(
    private readonly devices: DevicesService,
    private readonly licenses: Licenses,
  ) {}

  @Get()
  @Staff('devices.view_device')
  @ApiList('List devices', DeviceDto, deviceList)
  listDevices(
    @CurrentActor() actor: StaffActor,
    @ListParams(deviceList) query: ListQuery,
  ): Promise<Page<DeviceDto>> {
    return this.devices.list(actor, query);
  }

  @Post()
  @Staff('devices.add_device')
  @Creates('Enter a device', DeviceDto, 'It uses no seat until it has an activation code.')
  @Fails('record.duplicate')
  createDevice(@CurrentActor() actor: StaffActor, @Body() body: CreateDeviceDto): Promise<Json<DeviceDto>> {
    return this.devices.create(actor, body);
  }

  @Get(':id')
  @Staff('devices.view_device')
  @Returns('Read a device', DeviceDto)
  getDevice(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<DeviceDto>> {
    return this.devices.get(actor, id);
  }

  @Put(':id')
  @Staff('devices.change_device')
  @Returns(
    'Change a device',
    DeviceDto,
    'An activated machine needs a free seat to be reactivated, or to move to another customer or software. From its first heartbeat on, the hardware serials and `ip` are read-only.',
  )
  @Fails('record.duplicate', 'device.no_seat')
  updateDevice(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateDeviceDto,
  ): Promise<Json<DeviceDto>> {
    return this.devices.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('devices.delete_device')
  @Deletes('Delete a device')
  @Fails('record.in_use')
  deleteDevice(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.devices.remove(actor, id);
  }

  @Post(':id/deactivate')
  @Staff('devices.change_device')
  @Returns(
    'Deactivate a device and free its seat',
    DeviceDto,
    'A licence that the machine holds still verifies offline.',
  )
  deactivateDevice(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<DeviceDto>> {
    return this.devices.update(actor, id, { is_active: false });
  }

  @Post(':id/transfer')
  @Staff('devices.change_device')
  @Returns(
    'Transfer a device to another customer',
    DeviceDto,
    'It keeps its code, warranty and label. Its past orders stay with their customer.',
  )
  @Fails('device.no_seat')
  transferDevice(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() { customer }: TransferDeviceDto,
  ): Promise<Json<DeviceDto>> {
    return this.devices.update(actor, id, { customer });
  }

  @Post(':id/reissue')
  @Staff('devices.change_device')
  @Returns(
    'Issue a device’s code and licence, or issue them afresh',
    DeviceDto,
    'The code is worked out from the present serial, phone, scheme and version, and replaces the stored one.',
  )
  @Fails('device.no_seat', 'device.no_software', 'device.deactivated')
  reissueDeviceLicense(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: ReissueLicenseDto,
  ): Promise<Json<DeviceDto>> {
    return this.devices.reissue(actor, id, body);
  }

  @Get(':id/license_file')
  @Staff('devices.change_device')
  @ReturnsLicenseFile('Download a device’s licence file')
  @Fails('device.no_license')
  downloadDeviceLicense(@Id() id: number): Promise<LicenseFile> {
    return this.licenses.file({ id });
  }
}

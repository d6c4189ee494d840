export { eventsOf, recordEvents } from './devices/device-events';
export { DeviceSummaryDto, deviceSummaryView } from './devices/device-summary';
export { CreateDeviceDto } from './devices/device.dto';
export { Device } from './devices/device.entity';
export { deviceList, nameOfModel } from './devices/device.view';
export { DevicesService } from './devices/devices.service';
export { DevicesModule } from './devices.module';
export { Labels } from './labels/labels.service';

import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { wording } from './locales';

export const DEVICE_LIMITS = {
  serial_number: { min: 1, max: 64 },
  activation_code: { max: 64 },
  hardware_serial: { max: 64 },
  name: { max: 50 },
  ip: { max: 45 },
} as const;

export const WARRANTY_MONTHS = { min: 1, max: 240 } as const;

/** A machine is online for this long after a heartbeat. */
export const ONLINE_MINUTES = 10;

/** This many faults within this many days call for a closer look at the machine. */
export const REPEATED_FAULTS = { count: 3, days: 90 } as const;

export const DEVICE_STATE = defineEnum('DeviceState', {
  online: wording('在线', 'Online'),
  offline: wording('离线', 'Offline'),
  not_activated: wording('未激活', 'Not activated'),
  inactive: wording('已停用', 'Inactive'),
});
export type DeviceState = ValueOf<typeof DEVICE_STATE>;

export const HARDWARE_PART = defineEnum('HardwarePart', {
  cpu_sn: wording('CPU 序列号', 'CPU serial'),
  disk_sn: wording('硬盘序列号', 'Disk serial'),
  camera_sn: wording('相机序列号', 'Camera serial'),
  plc_sn: wording('PLC 序列号', 'PLC serial'),
});
export type HardwarePart = ValueOf<typeof HARDWARE_PART>;

export const DEVICE_EVENT = defineEnum('DeviceEventKind', {
  activated: wording('激活', 'Activated'),
  reissued: wording('重新签发授权', 'Licence reissued'),
  deactivated: wording('停用', 'Deactivated'),
  reactivated: wording('重新启用', 'Reactivated'),
  transferred: wording('过户', 'Transferred'),
  label_revoked: wording('作废标签', 'Label revoked'),
  hardware: wording('硬件变更', 'Hardware change'),
});
export type DeviceEventKind = ValueOf<typeof DEVICE_EVENT>;

export const DEVICE_ERRORS = {
  'device.no_seat': defineError(
    409,
    '“{software}”的授权席位不足：已购 {bought} 个，已用 {used} 个。请增购席位，或停用不再使用的设备。',
    'No seat is left for {software}: {bought} bought, {used} in use. Add seats, or have an unused machine deactivated.',
  ),
  'device.serial_taken': defineError(
    409,
    '该序列号已登记在其他客户名下。请核对序列号，或联系我们办理过户。',
    'This serial number belongs to another customer. Check it, or contact us to have the machine transferred.',
  ),
  'device.deactivated': defineError(
    409,
    '该设备已停用，需由工作人员重新启用。',
    'This machine has been deactivated. Only staff can reactivate it.',
  ),
  'device.software_withdrawn': defineError(
    409,
    '该软件已停止发放新的授权。',
    'New licences are no longer issued for this software.',
  ),
  'device.no_software': defineError(
    409,
    '请先为设备选择软件，才能签发授权。',
    'Choose the machine’s software before issuing a licence.',
  ),
  'device.no_license': defineError(
    409,
    '该设备未激活或已停用，没有授权文件。',
    'This machine has no licence file, because it is not activated or has been deactivated.',
  ),
};

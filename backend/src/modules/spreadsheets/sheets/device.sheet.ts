import { wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { deviceList } from '../../devices';
import { created_at, is_active, OF_CUSTOMER, OF_SOFTWARE } from './shared-columns';

export const deviceSheet = defineSheet({
  resource: 'devices',
  title: wording('设备', 'Devices'),
  access: 'devices.view_device',
  list: deviceList,
  columns: {
    serial_number: {
      label: wording('序列号', 'Serial number'),
      kind: kinds.code,
      aliases:
        '设备序列号 机器序列号 sn 设备sn sn码 sn号 serial serial_no 出厂编号 机身编号 设备编号 机器编号 机器码',
      note: wording(
        '序列号和软件都相同的是同一台设备。',
        'The same serial and software are the same device.',
      ),
    },
    name: { label: wording('设备名称', 'Name'), aliases: '名称 设备名 机器名称 device_name' },
    ...OF_CUSTOMER,
    software_name: OF_SOFTWARE.software_name,
    software_version: {
      ...OF_SOFTWARE.software_version,
      from: '(SELECT version FROM product_software WHERE id = d.software_id)',
    },
    product_name: {
      label: wording('型号', 'Model'),
      aliases: '设备型号 产品型号 机型 产品 产品名称 product',
      note: wording('“产品”中已有的产品名称。', 'The name of a stored product.'),
    },
    activation_code: {
      label: wording('激活码', 'Activation code'),
      kind: kinds.code,
      aliases: '注册码 许可证号',
      secret: true,
      note: wording(
        '已发出的激活码，原样保留，不受席位限制。',
        'A code that was issued already. It is kept, whatever the seats.',
      ),
    },
    delivered_on: {
      label: wording('交付日期', 'Delivered on'),
      kind: kinds.day,
      aliases: '交货日期 交付时间 保修开始日期 保修开始 发货日期 购买日期 出厂日期 delivered delivery_date',
    },
    warranty_months: {
      label: wording('保修月数', 'Warranty months'),
      kind: kinds.integer({ 个月: 1, 月: 1, months: 1, 年: 12, year: 12, years: 12 }),
      aliases: '保修期(月) 质保期(月) 质保月数 保修(月)',
      note: wording(
        '如 12 或 2年。与交付日期一起算出保修截止日。',
        'Such as 12. With the delivery date it gives the end.',
      ),
    },
    warranty_ends_on: {
      label: wording('保修截止日', 'Warranty ends on'),
      kind: kinds.day,
      aliases:
        '保修截止 保修截止日期 保修到期 保修到期日 保修到期日期 保修期至 保修至 质保到期 质保到期日 质保截止日期 warranty_end warranty_until',
    },
    in_warranty: { label: wording('在保', 'In warranty'), kind: kinds.flag },
    license_expires_on: {
      label: wording('授权到期日', 'Licence expires on'),
      kind: kinds.day,
      aliases: '授权到期 授权截止日期 许可到期日',
    },
    cpu_sn: { label: wording('CPU 序列号', 'CPU serial'), kind: kinds.code, aliases: 'cpu' },
    disk_sn: { label: wording('硬盘序列号', 'Disk serial'), kind: kinds.code, aliases: '磁盘序列号' },
    camera_sn: { label: wording('相机序列号', 'Camera serial'), kind: kinds.code, aliases: '摄像头序列号' },
    plc_sn: { label: wording('PLC 序列号', 'PLC serial'), kind: kinds.code, aliases: 'plc' },
    is_active: { ...is_active, aliases: '是否启用 启用状态' },
    activated_at: { label: wording('激活时间', 'Activated'), kind: kinds.moment },
    online: { label: wording('在线', 'Online'), kind: kinds.flag },
    last_seen_at: { label: wording('最近心跳', 'Last seen'), kind: kinds.moment },
    ip: { label: wording('IP 地址', 'IP address') },
    created_at,
  },
});

import { makeProduct, makeSoftware } from '../../../../test/catalogue-factories';
import { makeDevice, uniqueSerial } from '../../../../test/device-factories';
import { makeCustomer } from '../../../../test/factories';
import { imported, refused, workbook } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();
const withSerial = (serial_number: string) =>
  t.admin.read('/devices/', { serial_number, sort: '["id","ASC"]' });

describe('importing devices', () => {
  it('keeps a code that has no seat, and works out the warranty', async () => {
    const [customer, software, product] = [
      await makeCustomer(t),
      await makeSoftware(t),
      await makeProduct(t),
    ];
    const file = await workbook({
      设备: [
        ['SN', '客户电话', '软件', '版本', '型号', '激活码', '交付日期', '保修期（月）'],
        [
          '000731',
          Number(customer.phone_number),
          software.name,
          1,
          product.name,
          'OLD-CODE',
          new Date('2026-03-01'),
          12,
        ],
      ],
    });
    expect(await imported(t.admin, 'devices', file)).toEqual([1, 0, 0]);
    expect(await imported(t.admin, 'devices', file)).toEqual([0, 0, 1]);
    expect(await withSerial('000731')).toMatchObject([
      {
        customer: customer.id,
        software: software.id,
        product: product.id,
        activation_code: 'OLD-CODE',
        warranty_ends_on: '2027-02-28',
      },
    ]);
    await t.visitor
      .with({ Authorization: 'Device 000731:OLD-CODE' })
      .post('/devices/upload_info/', {})
      .expect(200);
  });

  it('matches by serial and software, and gives a device without software the one that is named', async () => {
    const { id, serial_number, customer_phone } = await makeDevice(t);
    const [first, second] = [await makeSoftware(t), await makeSoftware(t)];
    const file = [
      ['序列号', '软件', '电话'],
      [serial_number, first.name, customer_phone],
      [serial_number, `${second.name} V1.0`, customer_phone],
    ];
    expect(await imported(t.admin, 'devices', file)).toEqual([1, 1, 0]);
    expect(await withSerial(serial_number)).toMatchObject([
      { id, software: first.id },
      { software: second.id },
    ]);
    expect(
      await refused(t.admin, 'devices', [
        ['序列号', '设备名称'],
        [serial_number, '一号机'],
      ]),
    ).toEqual([[2, 'Software', expect.stringContaining('more than one software')]]);
  });

  it('changes a device by its serial alone, and records a transfer', async () => {
    const software = await makeSoftware(t);
    const { id, serial_number } = await makeDevice(t, { software: software.id, cpu_sn: 'CPU-1' });
    const buyer = await makeCustomer(t, { company_name: '接手的工厂' });
    const file = [
      ['serial_number', 'Customer', '保修到期'],
      [serial_number, '接手的工厂', '2028年1月31日'],
    ];
    expect(await imported(t.admin, 'devices', file)).toEqual([0, 1, 0]);
    expect(await withSerial(serial_number)).toMatchObject([
      { customer: buyer.id, software: software.id, cpu_sn: 'CPU-1', warranty_ends_on: '2028-01-31' },
    ]);
    expect(await t.db.rows(sql`SELECT kind FROM device_events WHERE device_id = ${id}`)).toEqual([
      { kind: 'transferred' },
    ]);
  });

  it('refuses what it cannot find, tell apart or reconcile', async () => {
    const { phone_number } = await makeCustomer(t, { company_name: '同名公司' });
    await makeCustomer(t, { company_name: '同名公司' });
    await makeCustomer(t, { company_name: '另一家' });
    const { name } = await makeSoftware(t);
    await makeSoftware(t, { name, version: '2.0' });
    const errors = await refused(t.admin, 'devices', [
      ['序列号', '客户电话', '客户名称', '软件', '交付日期', '保修到期'],
      ['8.60123E+19', phone_number, '', '', '', ''],
      [uniqueSerial(), '13700000000', '', '', '', ''],
      [uniqueSerial(), '', '同名公司', '', '', ''],
      [uniqueSerial(), phone_number, '另一家', '', '', ''],
      [uniqueSerial(), '', '', '', '', ''],
      [uniqueSerial(), phone_number, '', name, '', ''],
      [uniqueSerial(), phone_number, '', '', '03/04/2026', ''],
      [uniqueSerial(), phone_number, '', '', '2026/3/4', '2025/3/4'],
    ]);
    expect(errors.map(([, column]) => column)).toEqual([
      '序列号',
      '客户电话',
      '客户名称',
      '客户名称',
      '客户电话',
      '软件',
      '交付日期',
      '保修到期',
    ]);
  });
});

import { JSON_LINES, SHEET_LIMITS } from '@app/contract';
import { bodyOf } from '../../../../test/client';
import { makeCustomer, uniquePhone } from '../../../../test/factories';
import { imported, refused, upload, workbook } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();
const withPhone = async (phone_number: string) => (await t.admin.read('/customers/', { phone_number }))[0];

describe('importing customers', () => {
  it('previews without saving, then adds each once, searchable and able to log in', async () => {
    const phone = uniquePhone();
    const file = await workbook({
      客户: [
        ['客户名单'],
        [],
        ['授权码', '电话', '单位名称', '传真'],
        ['042917', Number(phone), '深圳激光', 1],
        [null, uniquePhone()],
      ],
    });
    const preview = await bodyOf(upload(t.admin, 'customers', file, { dry_run: 'true' }));
    expect(preview).toMatchObject({
      created: 2,
      errors: [],
      columns: ['授权码', '电话', '单位名称'],
      ignored_columns: ['传真'],
    });
    expect(preview.preview[0]).toEqual({
      row: 4,
      outcome: 'created',
      cells: ['042917', phone, '深圳激光'],
      changed: [],
    });
    expect(await withPhone(phone)).toBeUndefined();

    expect(await imported(t.admin, 'customers', file)).toEqual([2, 0, 0]);
    expect(await imported(t.admin, 'customers', file)).toEqual([0, 0, 2]);
    expect(await t.admin.read('/customers/', { q: 'szjg' })).toMatchObject([
      { phone_number: phone, revision: 1 },
    ]);
    await t.visitor.post('/customer-auth/login/', { phone_number: phone, auth_code: '042917' }).expect(200);
  });

  it('takes a dry run that is asked for in the URL', async () => {
    const phone = uniquePhone();
    await upload(t.admin, 'customers', [['手机号'], [phone]])
      .query({ dry_run: true })
      .expect(200);
    expect(await withPhone(phone)).toBeUndefined();
  });

  it('finds a customer by any spelling of the phone, and keeps what the file leaves empty', async () => {
    const { id, phone_number, auth_code } = await makeCustomer(t, { address: '旧地址', remark: '老客户' });
    const file = [
      ['手机号', '地址', '备注', '授权码'],
      [`+86 ${phone_number}`, '新地址', '', ''],
    ];
    expect(await imported(t.admin, 'customers', file)).toEqual([0, 1, 0]);
    expect(await withPhone(phone_number)).toMatchObject({
      phone_number,
      auth_code,
      address: '新地址',
      remark: '老客户',
      revision: 2,
    });
    const [entry] = await t.admin.read('/audit-log/', {
      resource: 'customers',
      record_id: id,
      action: 'update',
    });
    expect(entry.changes).toEqual({ address: { old: '旧地址', new: '新地址' } });
  });

  it('ends sessions and unbinds WeChat for a new code, and not for the same one', async () => {
    const customer = await makeCustomer(t, { auth_code: '111111' });
    const session = await t.customer(customer);
    await t.db.rows(
      sql`INSERT INTO wechat_identities (created_at, customer_id, app_id, open_id) VALUES (now(), ${customer.id}, 'app', 'open')`,
    );
    const setCode = (code: string) =>
      imported(t.admin, 'customers', [
        ['手机号', '授权码'],
        [customer.phone_number, code],
      ]);
    expect(await setCode('111111')).toEqual([0, 0, 1]);
    await session.get('/cust-as-order/').expect(200);
    expect(await setCode('222222')).toEqual([0, 1, 0]);
    await session.get('/cust-as-order/').expect(401);
    expect(await withPhone(customer.phone_number)).toMatchObject({ auth_code: '222222', has_wechat: false });
  });

  it('saves nothing when any row is wrong, and places every error', async () => {
    const phone = uniquePhone();
    const errors = await refused(t.admin, 'customers', [
      ['手机号', '姓名', '授权码'],
      [phone, '张三', ''],
      ['1.38E+10', '名'.repeat(51), '42917'],
      ['', '李四', ''],
      [`86${phone}`, '王五', ''],
      [phone, '张三', ''],
    ]);
    expect(errors).toEqual([
      [3, '手机号', expect.stringContaining('1.38E+10')],
      [3, '姓名', expect.stringContaining('50')],
      [3, '授权码', expect.stringContaining('6 digits')],
      [4, '手机号', expect.stringContaining('required')],
      [5, '姓名', expect.stringContaining('Row 2')],
    ]);
    expect(await withPhone(phone)).toBeUndefined();
  });

  it('lists a bounded number of errors, and counts the rest', async () => {
    const reply = await bodyOf(upload(t.admin, 'customers', `手机号\n${'未知\n'.repeat(700)}`), 400);
    expect(reply).toMatchObject({
      code: 'import.refused',
      error_count: 700,
      errors: { length: SHEET_LIMITS.errors },
    });
  });

  it('refuses what is no table, no file, or too large', async () => {
    expect(await refused(t.admin, 'customers', 'PK\x03\x04 cut off')).toEqual([
      [null, null, expect.stringContaining('damaged')],
    ]);
    expect(
      (await t.admin.post('/customers/import/').field('dry_run', 'true').expect(400)).body.errors,
    ).toHaveProperty('file');
    await upload(t.admin, 'customers', Buffer.alloc(SHEET_LIMITS.bytes + 2)).expect(413);
  });

  it('needs the right to change for a file that changes, and does not confirm a guessed code', async () => {
    await t.admin.create('/roles/', { name: 'adder', title: '', permissions: ['customers.add_customer'] });
    const adder = await t.staff('adder');
    const { phone_number, auth_code } = await makeCustomer(t);
    expect(await imported(adder, 'customers', [['手机号'], [uniquePhone()], [phone_number]])).toEqual([
      1, 0, 1,
    ]);
    await upload(adder, 'customers', [
      ['手机号', '地址'],
      [phone_number, '新'],
    ]).expect(403);
    await upload(
      adder,
      'customers',
      [
        ['手机号', '授权码'],
        [phone_number, auth_code],
      ],
      { dry_run: 'true' },
    ).expect(403);
  });

  it('tells its progress a line at a time, and ends with the report', async () => {
    const linesOf = async (phone: string) => {
      const reply = await upload(t.admin.with({ Accept: JSON_LINES }), 'customers', [
        ['手机号'],
        [phone],
      ]).responseType('blob');
      return String(reply.body)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    };
    const lines = await linesOf(uniquePhone());
    expect(lines.map(({ stage }) => stage)).toEqual(expect.arrayContaining(['reading', 'saving']));
    expect(lines.at(-1)).toMatchObject({ statusCode: 200, created: 1 });
    expect((await linesOf('未知')).at(-1)).toMatchObject({
      statusCode: 400,
      code: 'import.refused',
      errors: [{ row: 2 }],
    });
  });
});

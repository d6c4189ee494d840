import { wording } from '@app/contract';
import { Webhook } from 'standardwebhooks';
import { WEBHOOK_SECRET } from '../../../../test/channel-mocks';
import { makeCustomer } from '../../../../test/factories';
import { LISTED_HOST, useNoticeApp } from '../../../../test/notice-factories';
import { WECHAT_APP_IDS } from '../../../../test/wechat-mock';
import { SYSTEM } from '../../../common/access';
import { HOUR, MINUTE } from '../../../common/clock';
import { sql } from '../../../common/records';

const {
  t,
  services,
  smtp,
  wechat,
  makeChannel,
  announce,
  runJobs,
  after,
  deliveries,
  staffWithEmail,
  bindWechat,
} = useNoticeApp();

const LINK = 'https://service.example.com/admin/aftersales-orders/1/show';
const both = (text: string) => wording(text, text);

describe.each([
  { kind: 'wecom', later: [45009, -1], never: [93000, 40058] },
  { kind: 'dingtalk', later: [410100, 130101, -1], never: [310000, 300001, 300005, 460101] },
  { kind: 'feishu', later: [11232], never: [19021, 19022, 19024, 9499] },
])('a $kind robot', ({ kind, later, never }) => {
  it('gets the notice in its language, with its keyword and a link', async () => {
    await makeChannel(kind, { locale: 'en', keyword: '售后' });
    await announce();
    await announce({ event: 'order.created' });
    await announce({ payload: undefined });
    await runJobs();
    expect(services.texts).toEqual([`【售后】The order is completed\nThe lens was replaced\n${LINK}`]);
  });

  it('gets users’ text as text, cut to fit, with the link kept', async () => {
    await makeChannel(kind);
    const body = both('<at user_id="all">x</at> <@all> @所有人 [a](http://b.test) a@example.com');
    await announce({ body });
    await announce({ title: both('"😀'.repeat(9000)) });
    await runJobs();
    expect(services.texts).toHaveLength(2);
    expect(services.texts).toContain(
      `工单已完成\n＜at user_id="all"＞x＜/at＞ ＜＠all＞ ＠所有人 [a]（http://b.test) a@example.com\n${LINK}`,
    );
    expect(services.texts).toContainEqual(expect.stringMatching(`^["😀]+…\n${LINK}$`));
  });

  it.each(later)('is tried again after error %i inside HTTP 200, with a fresh signature', async (code) => {
    await makeChannel(kind);
    services.troubles.push(code);
    await announce();
    await runJobs();
    expect(await deliveries()).toMatchObject([
      { status: 'pending', problem: expect.stringContaining(String(code)) },
    ]);
    await after(2 * HOUR);
    expect(await deliveries()).toMatchObject([{ status: 'sent', attempts: 2, problem: null }]);
  });

  it.each(never)('is given up after error %i', async (code) => {
    await makeChannel(kind);
    services.troubles.push(code);
    await announce();
    await runJobs();
    await after(2 * HOUR);
    expect(await deliveries()).toMatchObject([{ status: 'failed', attempts: 1 }]);
  });

  it('does not take a proxy’s page for success', async () => {
    await makeChannel(kind);
    services.troubles.push((response) => response.end('<html>'));
    await announce();
    await runJobs();
    expect(await deliveries()).toMatchObject([{ status: 'pending' }]);
  });
});

describe('a webhook', () => {
  it('passes the Standard Webhooks library’s check', async () => {
    await makeChannel('webhook');
    await announce({ payload: { id: 1, details: '激光器 "报警"' } });
    await runJobs();
    const [{ raw, headers }] = services.calls;
    expect(new Webhook(WEBHOOK_SECRET).verify(raw, headers as any)).toEqual({
      type: 'order.status_changed',
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      data: { id: 1, details: '激光器 "报警"' },
    });
    expect(headers).toMatchObject({
      host: `${LISTED_HOST}:${services.port}`,
      'content-length': String(Buffer.byteLength(raw)),
    });
  });

  it('is tried ten times at the standard’s gaps, always with the same id and body', async () => {
    t.clock.advance(0);
    await makeChannel('webhook');
    services.outage = 500;
    await announce();
    await runJobs();
    for (const gap of [
      5000,
      5 * MINUTE,
      30 * MINUTE,
      ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
    ]) {
      const before = services.calls.length;
      await after(gap - 1000);
      expect(services.calls).toHaveLength(before);
      await after(1000);
      expect(services.calls).toHaveLength(before + 1);
    }
    expect(await deliveries()).toMatchObject([{ status: 'failed', attempts: 10, next_attempt_at: null }]);
    expect(new Set(services.calls.map(({ headers, raw }) => headers['webhook-id'] + raw)).size).toBe(1);
  });

  it('is switched off by a 410', async () => {
    const { id } = await makeChannel('webhook');
    services.troubles.push(410);
    await announce();
    await runJobs();
    expect(await t.admin.read(`/notice-channels/${id}/`)).toMatchObject({
      is_active: false,
      problem: expect.stringContaining('410'),
    });
  });

  it('is left alone for as long as Retry-After asks', async () => {
    await makeChannel('webhook');
    services.troubles.push((response) => response.writeHead(429, { 'Retry-After': '120' }).end());
    await announce();
    await runJobs();
    await announce();
    await after(MINUTE);
    expect(services.calls).toHaveLength(1);
    await after(MINUTE + 1000);
    expect(services.accepted).toHaveLength(2);
  });

  it('reads only the start of an endless reply', async () => {
    await makeChannel('webhook');
    services.troubles.push((response) => response.write(Buffer.alloc(1 << 20)));
    await announce();
    await runJobs();
    expect(await deliveries()).toMatchObject([{ status: 'sent' }]);
  });
});

describe('email', () => {
  it('goes to each recipient who has an address, as plain text that cannot add headers', async () => {
    const [first, second, noAddress] = [
      await staffWithEmail('engineer'),
      await staffWithEmail('viewer'),
      await t.staff('engineer'),
    ];
    await makeChannel('email');
    await announce({
      to: [first.id, second.id, noAddress.id],
      title: both('x\r\nBcc: spy@example.com =?utf-8?B?5YGH?='),
      body: both('<b>激光</b>\n.\nQUIT'),
    });
    await runJobs();
    expect(smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual(
      [first, second].map(({ id }) => `staff${id}@example.com`).sort(),
    );
    const [{ subject, text, html, bcc, from }] = smtp.mails;
    expect({ subject, text: text?.trim(), html, bcc, from: from?.address }).toEqual({
      subject: 'x Bcc: spy@example.com = ?utf-8?B?5YGH?=',
      text: `<b>激光</b>\n.\nQUIT\n\n${LINK}`,
      from: 'desk@example.com',
    });
  });

  it.each([
    [451, 'sent'],
    [550, 'failed'],
  ])('after a %i ends as %s', async (code, status) => {
    await makeChannel('email');
    smtp.troubles.push(code);
    await announce({ to: [(await staffWithEmail('engineer')).id] });
    await runJobs();
    await after(MINUTE);
    expect(await deliveries()).toMatchObject([{ status }]);
    expect(await t.admin.read('/notice-channels/')).toMatchObject([{ problem: null }]);
  });

  it.each([
    [{ secret: 'wrong' }, /username or password/],
    [{ smtp_security: 'starttls' }, /certificate/],
    [{ smtp_security: 'tls' }, /certificate/],
  ])('is not sent with %j', async (fields, problem) => {
    await makeChannel('email', fields);
    await announce({ to: [(await staffWithEmail('engineer')).id] });
    await runJobs();
    expect(await deliveries()).toMatchObject([{ problem: expect.stringMatching(problem) }]);
    expect(smtp.mails).toEqual([]);
  });

  it('is not sent to someone who lost the right to read it while it waited', async () => {
    const staff = await staffWithEmail('engineer');
    await makeChannel('email');
    await announce({ to: [staff.id] });
    await t.admin.put(`/users/${staff.id}/`, { groups: [] }).expect(200);
    await runJobs();
    expect(smtp.mails).toEqual([]);
    expect(await deliveries()).toMatchObject([{ status: 'failed' }]);
  });
});

describe('a WeChat template', () => {
  const message = {
    reference: 'AS-1',
    status: both('已完成'),
    summary: both('镜片\n已更换'),
    path: '/portal/orders/1',
  };

  async function boundCustomer(app?: string) {
    const customer = await makeCustomer(t);
    await bindWechat(customer, app);
    return { id: customer.id, message };
  }

  it('goes to the customer under the template’s own keys', async () => {
    await makeChannel('wechat');
    const customer = await boundCustomer();
    t.clock.set('2040-03-01T01:30:00Z');
    await announce({ customer });
    await runJobs();
    expect(wechat.messages).toEqual([
      {
        touser: `open-${customer.id}`,
        template_id: 'mock-template',
        url: 'https://service.example.com/zh-hans/portal/orders/1',
        client_msg_id: expect.any(String),
        data: {
          character_string1: { value: 'AS-1' },
          phrase2: { value: '已完成' },
          thing3: { value: '镜片 已更换' },
          time4: { value: '2040-03-01 09:30' },
        },
      },
    ]);
  });

  it('is not sent for the customer’s own action, to another app’s identity, or after unbinding', async () => {
    await makeChannel('wechat');
    const customer = await boundCustomer();
    await announce({ customer }, { ...SYSTEM, kind: 'customer', id: customer.id } as any);
    await announce({ customer: await boundCustomer(WECHAT_APP_IDS.mini_program) });
    expect(await deliveries()).toEqual([]);
    await announce({ customer });
    await t.db.rows(sql`DELETE FROM wechat_identities`);
    await runJobs();
    expect(wechat.messages).toEqual([]);
  });

  it.each([
    [45009, 'sent'],
    [43004, 'failed'],
  ])('after error %i ends as %s', async (code, status) => {
    await makeChannel('wechat');
    wechat.fail('send', code);
    await announce({ customer: await boundCustomer() });
    await runJobs();
    await after(MINUTE);
    expect(await deliveries()).toMatchObject([{ status }]);
  });
});

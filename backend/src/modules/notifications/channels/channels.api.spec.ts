import { MOCK_PATHS, ROBOT_SECRET, SMTP_LOGIN } from '../../../../test/channel-mocks';
import { bodyOf } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { LISTED_HOST, useNoticeApp } from '../../../../test/notice-factories';
import { sql } from '../../../common/records';

const { t, services, smtp, wechat, settingsOf, makeChannel, announce, runJobs, deliveries, bindWechat } =
  useNoticeApp();

const test = (channel, body = {}) =>
  bodyOf(t.admin.with({ 'Accept-Language': 'en' }).post(`/notice-channels/${channel.id}/test/`, body));

beforeAll(() => t.admin.put(`/users/${t.admin.id}/`, { email: 'admin@example.com' }).expect(200));

describe('settings', () => {
  it('keeps URLs and secrets out of replies, the tables and the audit log', async () => {
    const channel = await makeChannel('dingtalk');
    const changed = await bodyOf(t.admin.put(`/notice-channels/${channel.id}/`, settingsOf('dingtalk')));
    expect(changed).toMatchObject({ url: `http://${LISTED_HOST}:${services.port}/••••••`, secret: '••••••' });
    services.troubles.push((response) => response.destroy());
    const everything = JSON.stringify([
      channel,
      await test(channel),
      await t.admin.read('/notice-channels/'),
      await t.db.rows(sql`SELECT * FROM notice_channels`),
      await t.db.rows(sql`SELECT * FROM notice_deliveries`),
      await t.db.rows(sql`SELECT * FROM audit_log`),
    ]);
    expect(everything).not.toContain('mock-robot-key');
    expect(everything).not.toContain(ROBOT_SECRET);
  });

  it.each(['dingtalk', 'webhook', 'email'])(
    'changes nothing when a %s channel is sent back as it was read',
    async (kind) => {
      const channel = await makeChannel(kind);
      await t.admin.put(`/notice-channels/${channel.id}/`, channel).expect(200, channel);
      expect(await test(channel)).toMatchObject({ status: 'sent' });
    },
  );

  it.each([
    ['wecom', { url: '' }, 'url'],
    ['wecom', { url: 'https://qyapi.weixin.qq.com.example.test/cgi-bin/webhook/send?key=1' }, 'url'],
    ['dingtalk', { url: 'http://oapi.dingtalk.com/robot/send?access_token=1' }, 'url'],
    ['webhook', { url: 'ftp://listed.test/' }, 'url'],
    ['webhook', { url: 'https://other.test/••••••' }, 'url'],
    ['webhook', { secret: '' }, 'secret'],
    ['webhook', { secret: 'whsec_c2hvcnQ=' }, 'secret'],
    ['webhook', { events: ['channel.tested'] }, 'events'],
    ['email', { sender: '' }, 'sender'],
    ['email', { smtp_host: 'listed.test:25' }, 'smtp_host'],
    ['email', { smtp_host: 'unlisted.test' }, 'smtp_security'],
    ['email', { secret: '' }, 'secret'],
    ['wechat', { template_keys: {} }, 'template_keys'],
    ['wechat', { template_keys: { status: 'thing1', summary: 'thing1' } }, 'template_keys'],
    ['wechat', { events: ['order.service_logged'] }, 'events'],
  ])('refuses a %s channel with %j', async (kind, fields, field) => {
    const reply = await bodyOf(
      t.admin.post('/notice-channels/', { name: 'x', kind, ...settingsOf(kind), ...fields }),
      400,
    );
    expect(Object.keys(reply.errors)).toEqual([field]);
  });

  it('takes a robot’s own URL, and starts it with the events that a group wants', async () => {
    const url = 'https://open.feishu.cn/open-apis/bot/v2/hook/1';
    const channel = await t.admin.create('/notice-channels/', {
      name: 'x',
      kind: 'feishu',
      url,
      is_active: false,
    });
    expect(channel.events).toEqual([
      'order.submitted',
      'order.customer_wrote',
      'order.due_soon',
      'contact_request.created',
    ]);
  });

  it('does not hand a stored password to another mail server', async () => {
    const { id } = await makeChannel('email');
    const moved = { smtp_host: 'other.test', smtp_security: 'tls' };
    expect((await bodyOf(t.admin.put(`/notice-channels/${id}/`, moved), 400)).errors).toHaveProperty(
      'secret',
    );
    await t.admin.put(`/notice-channels/${id}/`, { ...moved, ...SMTP_LOGIN }).expect(200);
  });

  it('sends nothing more for a channel that is switched off or deleted', async () => {
    const [off, deleted] = [await makeChannel('webhook'), await makeChannel('wecom')];
    await announce();
    await t.admin.put(`/notice-channels/${off.id}/`, { is_active: false }).expect(200);
    await t.admin.delete(`/notice-channels/${deleted.id}/`).expect(200);
    await announce();
    await runJobs();
    expect(services.calls).toEqual([]);
    expect(await deliveries()).toMatchObject([{ channel_id: off.id, status: 'failed' }]);
  });
});

describe('the test button', () => {
  it.each(['wecom', 'dingtalk', 'feishu', 'webhook', 'email'])(
    'sends through a %s channel that is still off',
    async (kind) => {
      expect(await test(await makeChannel(kind, { is_active: false }))).toMatchObject({
        status: 'sent',
        problem: null,
      });
      expect(services.accepted.length + smtp.mails.length).toBe(1);
    },
  );

  it('sends a WeChat template to a chosen customer', async () => {
    const [channel, customer] = [await makeChannel('wechat'), await makeCustomer(t)];
    await t.admin.post(`/notice-channels/${channel.id}/test/`, { customer_id: customer.id }).expect(400);
    await bindWechat(customer);
    expect(await test(channel, { customer_id: customer.id })).toMatchObject({
      status: 'sent',
      recipient: customer.company_name,
    });
    expect(wechat.messages).toMatchObject([{ touser: `open-${customer.id}` }]);
  });

  it('says what is wrong without quoting the reply, and shows it on the channel until a send succeeds', async () => {
    const channel = await makeChannel('dingtalk', { secret: 'SECwrong' });
    const { status, problem } = await test(channel);
    expect([status, problem]).toEqual([
      'failed',
      expect.stringMatching(/^The security check failed.*310000\)$/),
    ]);
    expect(await t.admin.read('/notice-channels/', { has_problem: true })).toMatchObject([
      { revision: 1, failed_count: 0 },
    ]);
    await t.admin.put(`/notice-channels/${channel.id}/`, { secret: ROBOT_SECRET }).expect(200);
    services.troubles.push(-1);
    await test(channel);
    await test(channel);
    expect(await t.admin.read('/notice-channels/', { has_problem: true })).toEqual([]);
  });

  it('keeps to the service’s rate', async () => {
    t.clock.advance(0);
    const channel = await makeChannel('feishu');
    for (let count = 0; count < 5; count++) await test(channel);
    await t.admin.post(`/notice-channels/${channel.id}/test/`, {}).expect(429);
  });
});

describe('internal addresses', () => {
  const refused = { status: 'failed', problem: expect.stringContaining('OUTGOING_HOSTS') };

  it.each(['unlisted.test', '127.0.0.1', '2130706433', '[::ffff:127.0.0.1]'])(
    'never connects to a webhook at %s',
    async (host) => {
      const channel = await makeChannel('webhook', {
        url: `http://${host}:${services.port}${MOCK_PATHS.webhook}`,
      });
      expect(await test(channel)).toMatchObject(refused);
      await announce();
      await runJobs();
      expect(await deliveries()).toMatchObject([refused, refused]);
      expect(services.connections).toBe(0);
    },
  );

  it('never connects to a mail server that is not listed', async () => {
    expect(
      await test(await makeChannel('email', { smtp_host: 'unlisted.test', smtp_username: '' })),
    ).toMatchObject(refused);
    expect(smtp.connections).toBe(0);
  });

  it('follows no redirect', async () => {
    const Location = `http://127.0.0.1:${services.port}${MOCK_PATHS.webhook}`;
    services.troubles.push((response) => response.writeHead(307, { Location }).end());
    expect(await test(await makeChannel('webhook'))).toMatchObject({
      status: 'failed',
      problem: 'The answer was HTTP 307.',
    });
    expect(services.calls).toHaveLength(1);
  });
});

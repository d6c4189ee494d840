import { wording } from '@app/contract';
import { SYSTEM, type Actor } from '../src/common/access';
import { Jobs } from '../src/common/jobs';
import { sql } from '../src/common/records';
import { Notifications, Resolver, type Notice } from '../src/modules/notifications';
import {
  HttpServicesMock,
  MOCK_PATHS,
  ROBOT_SECRET,
  SMTP_LOGIN,
  SmtpMock,
  useMock,
  WEBHOOK_SECRET,
} from './channel-mocks';
import { useTestApp } from './test-app';
import { useWechatMock, WECHAT_APP_IDS } from './wechat-mock';

export const LISTED_HOST = 'listed.test';

/** Whatever the name, it is loopback. With the mocks' own ports, even a broken guard could reach nothing else. */
const loopbackOnly = { addressesOf: async () => [{ address: '127.0.0.1', family: 4 }] };

export function notice(fields: Partial<Notice> = {}): Notice {
  return {
    event: 'order.status_changed',
    permission: 'aftersales.view_order',
    link: '/aftersales-orders/1/show',
    title: wording('工单已完成', 'The order is completed'),
    body: wording('更换了镜片', 'The lens was replaced'),
    to: [],
    payload: { id: 1 },
    ...fields,
  };
}

/** The app with a mock of every service. Each test starts with no channel and empty inboxes. */
export function useNoticeApp() {
  const services = useMock(new HttpServicesMock());
  const smtp = useMock(new SmtpMock());
  const wechat = useWechatMock();
  const t = useTestApp({
    env: () => ({ ...wechat.env(), OUTGOING_HOSTS: LISTED_HOST, PUBLIC_URL: 'https://service.example.com' }),
    override: (builder) => builder.overrideProvider(Resolver).useValue(loopbackOnly),
  });
  services.now = () => t.clock.now().getTime();
  beforeEach(() =>
    t.db.client.query('DELETE FROM notice_channels; DELETE FROM notice_deliveries; DELETE FROM notices'),
  );

  const settingsOf = (kind: string) => {
    if (kind === 'wechat') {
      const template_keys = {
        reference: 'character_string1',
        status: 'phrase2',
        summary: 'thing3',
        time: 'time4',
      };
      return { template_id: 'mock-template', template_keys };
    }
    if (kind === 'email') {
      return {
        smtp_host: LISTED_HOST,
        smtp_port: smtp.port,
        smtp_security: 'none',
        sender: 'desk@example.com',
        ...SMTP_LOGIN,
      };
    }
    const secret = { webhook: WEBHOOK_SECRET, wecom: '' }[kind] ?? ROBOT_SECRET;
    return { url: `http://${LISTED_HOST}:${services.port}${MOCK_PATHS[kind]}`, secret };
  };
  const runJobs = () => t.app.get(Jobs).runDue();

  return {
    t,
    services,
    smtp,
    wechat,
    settingsOf,
    runJobs,
    makeChannel: (kind: string, fields: object = {}) =>
      t.admin.create('/notice-channels/', {
        name: kind,
        kind,
        events: ['order.status_changed'],
        ...settingsOf(kind),
        ...fields,
      }),
    announce: (fields: Partial<Notice> = {}, actor: Actor = SYSTEM) =>
      t.db.transaction(actor, (tx) => t.app.get(Notifications).send(tx, notice(fields))),
    /** Moves the clock on, and runs what is due then. */
    after: (milliseconds: number) => (t.clock.advance(milliseconds), runJobs()),
    deliveries: (query: object = {}) =>
      t.admin.with({ 'Accept-Language': 'en' }).read('/notice-deliveries/', query),
    async staffWithEmail(role: string) {
      const staff = await t.staff(role);
      await t.admin.put(`/users/${staff.id}/`, { email: `staff${staff.id}@example.com` }).expect(200);
      return staff;
    },
    bindWechat: (customer: { id: number }, app = WECHAT_APP_IDS.official_account) =>
      t.db.rows(sql`
        INSERT INTO wechat_identities (created_at, customer_id, app_id, open_id)
        VALUES (now(), ${customer.id}, ${app}, ${`open-${customer.id}`})`),
  };
}

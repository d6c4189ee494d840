import { wording } from '@app/contract';
import { useNoticeApp } from '../../../../test/notice-factories';
import { SYSTEM } from '../../../common/access';
import { DAY, HOUR } from '../../../common/clock';
import { sql } from '../../../common/records';
import { Notifications } from '../notifications.service';
import { holdersOf } from '../recipients';

const { t, announce, after, makeChannel, deliveries } = useNoticeApp();

const unread = async (staff) => (await staff.read('/notices/unread_count/')).unread;

it('shows a notice to its recipients alone, in the language that they ask for', async () => {
  const [told, other] = [await t.staff('engineer'), await t.staff('engineer')];
  await announce({ to: [told.id] });
  expect(await told.read('/notices/')).toMatchObject([
    { title: '工单已完成', body: '更换了镜片', link: '/aftersales-orders/1/show', is_read: false },
  ]);
  expect(await told.with({ 'Accept-Language': 'en' }).read('/notices/')).toMatchObject([
    { title: 'The order is completed' },
  ]);
  expect(await other.read('/notices/')).toEqual([]);
});

it('tells nobody of their own action, of what they may not read, or of what they have switched off', async () => {
  const [author, editor, muted, gone, told] = await Promise.all(
    ['engineer', 'editor', 'engineer', 'engineer', 'engineer'].map((role) => t.staff(role)),
  );
  await muted
    .put(`/users/${muted.id}/update_settings/`, { notification_preferences: { logistics: false } })
    .expect(200);
  await t.admin.put(`/users/${gone.id}/`, { is_active: false }).expect(200);
  const actor = { ...SYSTEM, kind: 'staff', id: author.id } as any;
  await announce({ to: [author.id, editor.id, muted.id, gone.id, told.id], preference: 'logistics' }, actor);
  expect(await t.db.rows(sql`SELECT user_id FROM notices`)).toEqual([{ user_id: told.id }]);
  await announce({ to: [muted.id], preference: 'service_log' });
  expect(await unread(muted)).toBe(1);
});

it('tells everyone who holds a permission, superusers included', async () => {
  const [sales, engineer] = [await t.staff('sales'), await t.staff('engineer')];
  await announce({ to: holdersOf('contacts.view_request'), permission: 'contacts.view_request' });
  expect([await unread(sales), await unread(t.admin), await unread(engineer)]).toEqual([1, 1, 0]);
});

it('hides old notices from someone who has lost the right to read them', async () => {
  const staff = await t.staff('engineer');
  await announce({ to: [staff.id] });
  await t.admin.put(`/users/${staff.id}/`, { groups: ['editor'] }).expect(200);
  expect([await staff.read('/notices/'), await unread(staff)]).toEqual([[], 0]);
});

it('marks one notice or all as read, and only one’s own', async () => {
  const [staff, other] = [await t.staff('engineer'), await t.staff('engineer')];
  for (let count = 0; count < 3; count++) await announce({ to: [staff.id, other.id] });
  const [newest] = await staff.read('/notices/');
  await other.post(`/notices/${newest.id}/mark_read/`).expect(404);
  await staff.post(`/notices/${newest.id}/mark_read/`).expect(200, { unread: 2 });
  expect(await staff.read('/notices/', { is_read: true })).toMatchObject([{ id: newest.id }]);
  await staff.post('/notices/mark_all_read/').expect(200, { unread: 0 });
  expect(await unread(other)).toBe(3);
});

it('keeps only the start of a long text, with no character split', async () => {
  await announce({ to: [t.admin.id], body: wording(`a${'😀'.repeat(5000)}`, '') });
  expect(await t.admin.read('/notices/')).toMatchObject([{ body: `a${'😀'.repeat(299)}…` }]);
});

it('queues no job while there is no channel', async () => {
  const jobs = () => t.db.value(sql`SELECT count(*) FROM pgboss.job WHERE name = 'notice-deliveries'`);
  const before = await jobs();
  await announce({ to: [t.admin.id] });
  expect(await jobs()).toBe(before);
});

it('withdraws what was said about a deleted record', async () => {
  await makeChannel('webhook');
  await announce({ to: [t.admin.id], link: '/gone' });
  await announce({ to: [t.admin.id], link: '/kept' });
  await t.db.transaction(SYSTEM, (tx) => t.app.get(Notifications).withdraw(tx, '/gone'));
  expect(await t.admin.read('/notices/')).toMatchObject([{ link: '/kept' }]);
  expect(await deliveries()).toMatchObject([{ link: '/kept' }]);
});

it('keeps 500 notices a person for 90 days, and deliveries for 30', async () => {
  const staff = await t.staff('engineer');
  await makeChannel('webhook');
  await announce({ to: [staff.id, t.admin.id] });
  await t.db.rows(sql`
    INSERT INTO notices (created_at, user_id, event, permission, link, words)
    SELECT created_at, user_id, event, permission, '/newer', words FROM notices, generate_series(1, 500) WHERE user_id = ${staff.id}`);
  await after(2 * HOUR);
  expect((await staff.read('/notices/')).map(({ link }) => link)).toEqual(Array(500).fill('/newer'));
  expect([await unread(t.admin), (await deliveries()).length]).toEqual([1, 1]);
  await after(30 * DAY);
  expect([await unread(t.admin), await deliveries()]).toEqual([1, []]);
  await after(60 * DAY);
  expect(await t.db.value(sql`SELECT count(*) FROM notices`)).toBe(0);
});

import { bodyOf } from '../../../../test/client';
import { itOnPostgres, PASSWORD, unique, useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const path = ({ id }, action = '') => `/users/${id}/${action}`;

describe('staff accounts', () => {
  it('are created, read, changed and deleted, and never show a password', async () => {
    const made = await t.admin.create('/users/', {
      username: '工程师.1@a+b-c_',
      full_name: '张三',
      password: PASSWORD,
      groups: ['viewer'],
    });
    expect(made).toMatchObject({
      is_staff: true,
      is_active: true,
      is_superuser: false,
      email: '',
      groups: ['viewer'],
    });
    expect(JSON.stringify(await t.admin.read('/users/'))).not.toMatch(/password|argon/);
    expect(await bodyOf(t.admin.put(path(made), { ...made, display_name: '小张' }))).toEqual({
      ...made,
      display_name: '小张',
      revision: 2,
    });
    expect(await t.admin.read('/users/names/', { q: 'zhangsan' })).toEqual([
      { id: made.id, name: '小张', is_active: true, works_on_orders: false },
    ]);
    const [engineer, sales] = [await t.staff('engineer'), await t.staff('sales')];
    const names = await t.admin.read('/users/names/', {
      id: [t.admin.id, engineer.id, sales.id],
      sort: '["id","ASC"]',
    });
    expect(names.map(({ works_on_orders }) => works_on_orders)).toEqual([true, true, false]);
    await t.admin.delete(path(made)).expect(200);
    await t.admin.get(path(made)).expect(404);
  });

  it.each([
    ['username', 'two words', 400],
    ['username', 'a'.repeat(21), 400],
    ['username', 'ADMIN', 409],
    ['password', 'short-1', 400],
    ['password', 'a'.repeat(33), 400],
    ['password', 'with a space', 400],
    ['email', 'not-an-address', 400],
    ['groups', ['no_such_role'], 400],
  ])('refuse %s = %j', async (field, value, status) => {
    expect(
      Object.keys(
        (await bodyOf(t.admin.post('/users/', { username: 'fresh', [field]: value }), status)).errors,
      ),
    ).toEqual([field]);
  });

  it('let staff in no role reach their own profile and settings, and nothing else', async () => {
    const staff = await t.staff();
    const me = await staff.read('/users/me/');
    expect((await bodyOf(staff.put(path(me), { ...me, display_name: '我' }))).display_name).toBe('我');
    for (const change of [{ groups: ['viewer'] }, { is_superuser: true }, { username: 'boss' }])
      await staff.put(path(me), change).expect(403);
    for (const other of ['', 'get_settings/', 'default_settings/'])
      await staff.get(path(t.admin, other)).expect(403);
    await staff.put(path(t.admin, 'update_settings/'), {}).expect(403);
    await staff.post(path(t.admin, 'reset_password/'), { password: PASSWORD }).expect(403);
    await staff.get('/users/names/').expect(403);
  });

  it('keep the six notification preferences, changing only those named', async () => {
    const staff = await t.staff();
    const defaults = await staff.read(path(staff, 'default_settings/'));
    expect(Object.keys(defaults.notification_preferences)).toEqual([
      'submission',
      'status_change',
      'personnel_assignment',
      'logistics',
      'service_log',
      'assigned_to_me',
    ]);
    await staff
      .put(path(staff, 'update_settings/'), { notification_preferences: { logistics: false } })
      .expect(200);
    await staff
      .put(path(staff, 'update_settings/'), { notification_preferences: { submission: 'maybe' } })
      .expect(400);
    expect(await staff.read(path(staff, 'get_settings/'))).toEqual({
      notification_preferences: { ...defaults.notification_preferences, logistics: false },
    });
  });
});

describe('rights', () => {
  it('cannot be granted, or taken over, beyond one’s own', async () => {
    const permissions = ['users.view_user', 'users.add_user', 'users.change_user', 'users.delete_user'];
    await t.admin.create('/roles/', { name: 'personnel', permissions });
    const [clerk, engineer, peer] = [
      await t.staff('personnel'),
      await t.staff('engineer'),
      await t.staff('personnel'),
    ];
    const refused = async (request) =>
      expect((await bodyOf(request, 403)).code).toBe('user.exceeds_own_rights');

    for (const grant of [{ groups: ['engineer'] }, { is_superuser: true }]) {
      await refused(clerk.post('/users/', { username: `u${unique()}`, ...grant }));
      await refused(clerk.put(path(clerk), grant));
    }
    for (const stronger of [engineer, t.admin]) {
      await refused(clerk.post(path(stronger, 'reset_password/'), { password: PASSWORD }));
      await refused(clerk.put(path(stronger), { groups: [], is_superuser: false }));
      await refused(clerk.delete(path(stronger)));
    }
    await clerk.post(path(peer, 'reset_password/'), { password: PASSWORD }).expect(200);
  });

  it('follow a role’s changes from the next request, and its new name', async () => {
    const role = await t.admin.create('/roles/', { name: 'reader', permissions: [] });
    const member = await t.staff('reader');
    await member.get('/customers/').expect(403);
    await t.admin
      .put(`/roles/${role.id}/`, { name: 'looker', permissions: ['customers.view_customer'] })
      .expect(200);
    await member.get('/customers/').expect(200);
    expect(await t.admin.read('/users/', { group: 'looker' })).toMatchObject([{ id: member.id }]);

    await t.admin.delete(`/roles/${role.id}/`).expect(409);
    await t.admin.put(path(member), { groups: [] }).expect(200);
    await member.get('/customers/').expect(403);
    await t.admin.delete(`/roles/${role.id}/`).expect(200);
  });

  it('keep the last superuser who can log in', async () => {
    await t.admin.create('/users/', { username: 'no-password', is_superuser: true });
    for (const change of [{ is_superuser: false }, { is_active: false }, { is_staff: false }]) {
      expect((await bodyOf(t.admin.put(path(t.admin), change), 409)).code).toBe('user.last_superuser');
    }
    await t.admin.delete(path(t.admin)).expect(409);
  });

  itOnPostgres('keep one of two superusers who step down at once', async () => {
    const other = await t.staff();
    await t.admin.put(path(other), { is_superuser: true }).expect(200);
    await t.db.client.query('UPDATE users SET password_hash = $1 WHERE id = $2', ['set', other.id]);
    const replies = await Promise.all(
      [t.admin, other].map((each) => each.put(path(each), { is_superuser: false })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

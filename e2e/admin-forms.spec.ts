import { ADMIN_PASSWORD, expect, expectAccessible, logInAs, test } from './support';

test('a stale save shows the conflict, keeps the typing and loses nobody’s change', async ({
  adminPage: page,
  api,
}) => {
  const order = await api.createOrder();
  await page.goto(`/admin/aftersales-orders/${order.id}`);
  await page.getByLabel('问题描述').fill('我的描述');
  await api.put(`/aftersales-orders/${order.id}/`, { details: '同事的描述', address: '同事的地址' });

  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByText('对方改成了：同事的描述')).toBeVisible();
  await expect(page.getByLabel('问题描述')).toHaveValue('我的描述');
  await expect(page.getByLabel('地址')).toHaveValue('同事的地址');
  await expectAccessible(page);

  await page.getByRole('button', { name: '保存' }).click();
  await expect(page).toHaveURL(/\/show$/);
  expect(await api.get(`/aftersales-orders/${order.id}/`)).toMatchObject({
    details: '我的描述',
    address: '同事的地址',
  });
});

test('the server’s objection appears beside its field', async ({ adminPage: page, api }) => {
  const { phone_number } = await api.createCustomer();
  await page.goto('/admin/customers/create');
  await page.getByLabel('联系电话').fill(phone_number);
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByLabel('联系电话')).toHaveAccessibleDescription('该值已被使用。');
});

test('an expired login asks for the password, and then the save goes through', async ({ page, api }) => {
  const customer = await api.createCustomer();
  const { staff } = await api.createStaff(['sales']);
  await logInAs(page, staff);
  await page.goto(`/admin/customers/${customer.id}`);
  await page.getByRole('textbox', { name: '备注' }).fill('过期前写的');
  await staff.post('/auth/logout/');

  await page.getByRole('button', { name: '保存' }).click();
  await page.getByRole('dialog', { name: '登录已过期' }).getByLabel('密码').fill(ADMIN_PASSWORD);
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await expect(page.getByRole('region', { name: '客户资料' })).toContainText('过期前写的');
  expect((await api.get(`/customers/${customer.id}/`)).remark).toBe('过期前写的');
});

test('a busy server delays the admin, and does not ask for the login again', async ({ adminPage: page }) => {
  await page.route(
    '**/api/auth/login_state/',
    (route) =>
      route.fulfill({
        status: 503,
        json: { statusCode: 503, code: 'server.busy', message: 'Busy', errors: {} },
      }),
    { times: 1 },
  );
  await page.goto('/admin/customers');
  await expect(page.getByRole('link', { name: '新建' }).first()).toBeVisible({ timeout: 15_000 });
  await expect(page).toHaveURL(/admin\/customers/);
});

test('saving again after a lost reply makes one order', async ({ adminPage: page, api }) => {
  const customer = await api.createCustomer();
  await page.goto(`/admin/customers/${customer.id}/show`);
  await page.getByRole('link', { name: '新建工单' }).click();
  await expect(page.getByLabel('联系电话')).toHaveValue(customer.phone_number);
  await page.getByLabel('问题描述').fill('标刻偏移');
  await page.route('**/api/aftersales-orders/', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });

  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByText('无法连接服务器')).toBeVisible();
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page).toHaveURL(/aftersales-orders\/\d+\/show$/);
  expect(await api.get(`/aftersales-orders/?customer=${customer.id}`)).toHaveLength(1);
});

test('leaving a form with unsaved typing asks first', async ({ adminPage: page }) => {
  await page.goto('/admin/customers/create');
  await page.getByLabel('公司名称').fill('还没保存');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: '工作台' }).click();
  await asked;
  await expect(page.getByLabel('公司名称')).toHaveValue('还没保存');
});

test('a viewer is offered nothing that changes an order', async ({ page, api }) => {
  const order = await api.createOrder();
  await logInAs(page, (await api.createStaff(['viewer'])).staff);
  await page.goto(`/admin/aftersales-orders/${order.id}/show`);
  await expect(page.getByText('创建工单')).toBeVisible();
  await expect(page.getByText(/^(编辑|变更状态|完工登记|指派|回复客户|服务记录|员工账号)$/)).toHaveCount(0);

  await page.goto(`/admin/aftersales-orders/${order.id}`);
  await expect(page.getByRole('heading', { name: '没有权限' })).toBeVisible();
});

test('a new role and account reach only what they were given', async ({ adminPage: page }) => {
  const name = `clerk${Date.now() % 1e9}`;
  await page.goto('/admin/roles/create');
  await page.getByLabel('标识').fill(name);
  await page.getByRole('checkbox', { name: '修改 客户' }).check();
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('row', { name })).toContainText('客户');

  await page.goto('/admin/users/create');
  await page.getByLabel('用户名').fill(name);
  await page.getByLabel(/^密码/).fill(ADMIN_PASSWORD);
  await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('row', { name })).toBeVisible();

  await page.getByRole('button', { name: '账号菜单' }).click();
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await page.getByRole('button', { name: 'English' }).and(page.locator('main *')).click();
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await page.getByRole('button', { name: 'Log in' }).click();
  await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('link')).toHaveText([
    'Dashboard',
    'Customers',
  ]);
});

test('an API token made on the profile works until it is revoked', async ({ page, api, request }) => {
  await logInAs(page, (await api.createStaff(['sales'])).staff);
  await page.goto('/admin/profile');
  await page.getByRole('button', { name: '新建令牌' }).click();
  await page.getByLabel('用途').fill('ERP');
  await page.getByRole('button', { name: '保存' }).click();
  const headers = { Authorization: `Bearer ${await page.getByRole('alert').locator('code').innerText()}` };
  expect((await request.get('/api/users/me/', { headers })).status()).toBe(200);

  await page.getByRole('button', { name: '吊销' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '吊销' }).click();
  await expect(page.getByText('还没有令牌')).toBeVisible();
  expect((await request.get('/api/users/me/', { headers })).status()).toBe(401);
});

test('the customer page copies an invitation, lifts a wait and replaces the code', async ({
  adminPage: page,
  api,
  request,
}) => {
  const { id, phone_number } = await api.createCustomer({ auth_code: '042917' });
  await request.post('/api/customer-auth/login/', { data: { phone_number, auth_code: '000000' } });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/admin/customers/${id}/show`);

  await page.getByRole('button', { name: '复制邀请' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`/zh-hans/portal.*${phone_number}.*042917`, 's'));
  await page.getByRole('button', { name: '解除锁定' }).click();
  await expect(page.getByText('连续输错')).toBeHidden();
  await page.getByRole('button', { name: '更换授权码' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '更换授权码' }).click();
  await expect(page.getByText('042917')).toBeHidden();
});

test('a day switched in the calendar is saved, and switching it back leaves no trace', async ({
  adminPage: page,
  api,
}) => {
  const { days } = await api.get('/calendar/');
  await page.goto('/admin/calendar');
  await page.getByRole('button', { name: '后三个月' }).click();
  const day = page.getByRole('button', { name: /^\d{4}-\d\d-16 / }).last();

  for (const added of [1, 0]) {
    await day.click();
    await page.getByRole('button', { name: '保存' }).click();
    await expect.poll(async () => (await api.get('/calendar/')).days).toHaveLength(days.length + added);
  }
});

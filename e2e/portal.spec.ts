import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectUsable, labelledMachine, logInAsCustomer, panel, photo } from './portal-steps';
import { expect, PHONE, test } from './support';

test.use({ viewport: PHONE });

/** Keeps a page's script on its way, as a slow network does, until the function that it gives is called. */
async function holdScript(page: Page, name: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/assets/${name}-*.js`, (route) => released.then(() => route.continue()));
  return release;
}

test('a customer files an urgent order, staff complete it, and the customer reads the summary', async ({
  page,
  api,
}) => {
  const { customer, device } = await labelledMachine(api);
  await page.goto('/portal');
  await expect(page.getByLabel('授权码')).toBeVisible();
  await expectUsable(page);
  await logInAsCustomer(page, customer);

  await page.getByRole('link', { name: '申请售后' }).click();
  await page.getByRole('combobox', { name: '设备' }).selectOption({ label: device.serial_number });
  await page.getByRole('radio', { name: '硬件' }).check();
  await page.getByLabel('故障描述').fill('激光器不出光 <b>E12</b>');
  await page.getByLabel('照片或视频').setInputFiles(await photo());
  await page.getByLabel('紧急').check();
  await expectUsable(page);
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByRole('img', { name: '报警界面.jpg' })).toBeVisible();
  await expect(panel(page, '报修内容')).toContainText('激光器不出光 <b>E12</b>');
  await page.getByRole('button', { name: '报警界面.jpg', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 800);
  await expectUsable(page);

  const [order] = await api.get(`/aftersales-orders/?customer=${customer.id}`);
  expect(order).toMatchObject({ priority: 'high', category: 'hardware', device_id: device.id });
  const after_sales_order = order.id;
  await api.post('/aftersales-order-logistics/', {
    after_sales_order,
    type: 'outbound',
    company: 'debang',
    tracking_number: 'DP123456',
    remark: 'INTERNAL',
  });
  await api.post('/aftersales-order-messages/', { after_sales_order, body: 'INTERNAL' });
  await api.post('/aftersales-order-reports/', {
    after_sales_order,
    problem_category: 'HARDWARE',
    resolution_status: 'RESOLVED',
    internal_report: 'INTERNAL',
    customer_summary: '已更换激光电源。',
  });
  await api.post(`/aftersales-orders/${order.id}/change_status/`, { status: 'completed' });

  await page.goto('/zh-hans/portal');
  await expect(page.getByText('待评价')).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: order.order_number }).click();
  await expect(panel(page, '处理结果')).toContainText('已更换激光电源。');
  await expect(page.getByRole('link', { name: '查询物流' })).toHaveAttribute(
    'href',
    'https://www.kuaidi100.com/chaxun?com=debangkuaidi&nu=DP123456',
  );
  await expect(page.locator('body')).not.toContainText('INTERNAL');
  await expectUsable(page);

  await page.getByRole('radio', { name: '4 星' }).check();
  await page.getByRole('button', { name: '提交评价' }).click();
  await expect(panel(page, '感谢您的评价').getByRole('img', { name: '4 星' })).toBeVisible();
});

test('a form keeps what was typed through a reload, a lost signal and an expired login', async ({
  page,
  api,
}) => {
  const customer = await api.createCustomer();
  await page.goto('/zh-hans/portal/orders/new');
  await logInAsCustomer(page, customer);
  await page.getByLabel('故障描述').fill('水冷机漏水');
  await page.reload();
  await expect(page.getByLabel('故障描述')).toHaveValue('水冷机漏水');
  await page.getByLabel('照片或视频').setInputFiles(await photo());

  await page.context().setOffline(true);
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.context().setOffline(false);

  await api.put(`/customers/${customer.id}/`, { auth_code: '908172' });
  await page.getByRole('button', { name: '提交' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '关闭' }).click();
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByRole('dialog', { name: '登录已过期' })).toBeVisible();
  await expectUsable(page);
  await logInAsCustomer(page, { ...customer, auth_code: '908172' });
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByRole('img', { name: '报警界面.jpg' })).toBeVisible();
  expect(await api.get(`/aftersales-orders/?customer=${customer.id}`)).toMatchObject([
    { details: '水冷机漏水' },
  ]);

  await page.goto('/zh-hans/portal/orders/new');
  await expect(page.getByLabel('故障描述')).toHaveValue('');
});

test('a customer writes on an order, retries an upload, and cancels it', async ({ page, api }) => {
  const customer = await api.createCustomer();
  const [order, strangers] = [await api.createOrder({ customer_id: customer.id }), await api.createOrder()];
  await api.put(`/aftersales-orders/${order.id}/`, { waiting_on_customer: true });
  await page.goto(`/zh-hans/portal/orders/${order.id}`);
  await logInAsCustomer(page, customer);

  await expect(page.getByText('我们在等待您的回复')).toBeVisible();
  await page.getByLabel('给售后团队留言').fill('重启后恢复了');
  await page.getByRole('button', { name: '发送' }).click();
  await expect(panel(page, '留言').getByRole('listitem')).toContainText('重启后恢复了');
  await expect(page.getByText('我们在等待您的回复')).toBeHidden();
  await expect(page.getByLabel('给售后团队留言')).toHaveValue('');

  await page.route('**/attachments/', (route) => route.abort(), { times: 1 });
  await page
    .getByLabel('其他文件')
    .setInputFiles({ name: '运行.log', mimeType: 'text/plain', buffer: Buffer.from('E12') });
  await page.getByRole('button', { name: '重试' }).click();
  await expect(page.getByRole('link', { name: '运行.log' })).toBeVisible();

  await page.getByRole('button', { name: '取消工单' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectUsable(page);
  await page.getByRole('button', { name: '确定取消' }).click();
  await expect(panel(page, '处理进度')).toContainText('已取消');

  await page.goto(`/zh-hans/portal/orders/${strangers.id}`);
  await expect(page.getByText('您的账号下没有这个工单')).toBeVisible();
});

test('a customer gets their activation code, licence file and software', async ({ page, api, request }) => {
  const customer = await api.createCustomer();
  const software = await api.post('/product-software/', {
    name: `软件${customer.id}`,
    version: '1.0',
    encryption: 'md5 no.1',
  });
  await api.post('/product-orders/', { customer: customer.id, software: software.id, quantity: 1 });
  const installer = new FormData();
  installer.set('software', software.id);
  installer.set('customers_only', 'true');
  installer.set('file', new Blob(['installer']), 'setup.zip');
  await api.post('/product-files/', installer);
  const data = { ...customer, software: software.id, serial_number: `SN-${customer.id}` };
  const { activation_code, license } = await (await request.post('/api/devices/register/', { data })).json();

  const release = await holdScript(page, 'DeviceRegistrationPage');
  await page.goto(`/zh-hans/devices/register?software=${software.id}`, { waitUntil: 'commit' });
  await page.getByLabel('设备序列号').fill(data.serial_number);
  release();
  await logInAsCustomer(page, customer, '获取激活码');
  await expect(page.locator('code')).toHaveText(activation_code);
  await expectUsable(page);

  const download = async (name: string | RegExp) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('main').getByRole('link', { name }).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  };
  await page.goto('/zh-hans/portal/devices');
  await logInAsCustomer(page, customer);
  await expect(page.getByText(activation_code)).toBeVisible();
  await expectUsable(page);
  expect((await download('授权文件')).trim()).toBe(license);

  await page.getByRole('navigation', { name: '客户中心' }).getByRole('link', { name: '下载' }).click();
  expect(await download(/setup\.zip/)).toBe('installer');
  await expectUsable(page);

  await page.goBack();
  await page.getByRole('main').getByRole('link', { name: '注册' }).click();
  await expect(page.getByLabel('手机号')).toHaveValue(customer.phone_number);
});

test('a customer edits their profile, changes their code and logs out, in English', async ({ page, api }) => {
  const customer = await api.createCustomer({ auth_code: '111111' });
  const logIn = async (code: string) => {
    await page.getByLabel('Phone number').fill(customer.phone_number);
    await page.getByLabel('Auth code').fill(code);
    await page.getByRole('button', { name: 'Log in', exact: true }).click();
  };
  await page.goto('/en/portal/profile');
  await logIn('111111');

  await page.getByRole('textbox', { name: 'Company' }).fill('Sample Works');
  await api.put(`/customers/${customer.id}/`, { address: 'Moved by staff' });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Address')).toHaveValue('Moved by staff');
  expect((await api.get(`/customers/${customer.id}/`)).company_name).toBe('Sample Works');

  await page.getByLabel('Present auth code').fill('999999');
  await page.getByLabel('New auth code').fill('273645');
  await page.getByRole('button', { name: 'Change auth code' }).click();
  await expect(page.getByLabel('Present auth code')).toHaveAccessibleDescription(
    'This is not your present auth code.',
  );
  await expectUsable(page);
  await page.getByLabel('Present auth code').fill('111111');
  await page.getByRole('button', { name: 'Change auth code' }).click();
  await expect(page.getByLabel('New auth code')).toHaveValue('');

  await page.getByRole('button', { name: 'Log out' }).click();
  await page.waitForURL('**/en/portal/login');
  await logIn('111111');
  await expect(page.getByRole('alert')).toHaveText('The phone number or auth code is wrong.');
  await logIn('273645');
  await expect(page.getByRole('heading', { name: 'My orders' })).toBeVisible();
});

test('a page whose CSRF cookie is lost gets a new one', async ({ page, api }) => {
  await page.goto('/zh-hans/portal/profile');
  await logInAsCustomer(page, await api.createCustomer());
  await page.getByLabel('地址').fill('新厂房');
  await page.context().clearCookies({ name: 'portal_csrftoken' });
  const renewed = page.waitForResponse('**/login_state/');
  await page.getByRole('button', { name: '保存' }).click();
  await renewed;
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('region', { name: '通知' })).toContainText('已保存');
});

test('what is typed on a slow network, before the script arrives, stays', async ({ page, api }) => {
  const customer = await api.createCustomer();
  const release = await holdScript(page, 'PortalRoutes');
  await page.goto('/zh-hans/portal/login', { waitUntil: 'commit' });
  await page.getByLabel('手机号').fill(customer.phone_number);
  await page.getByLabel('授权码').fill(customer.auth_code);
  release();
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await expect(page.getByRole('heading', { name: '我的工单' })).toBeVisible();
});

test('a long list of orders pages, and narrows to one state or machine', async ({ page, api }) => {
  const { customer, device } = await labelledMachine(api);
  await api.createOrder({ customer_id: customer.id, device_id: device.id, status: 'completed' });
  for (let count = 0; count < 21; count++) await api.createOrder({ customer_id: customer.id });
  const rows = page.getByRole('main').getByRole('listitem');
  await page.goto('/zh-hans/portal');
  await logInAsCustomer(page, customer);

  await expect(rows).toHaveCount(20);
  await page.getByRole('button', { name: '更早的工单' }).click();
  await expect(rows).toHaveCount(22);
  await page.getByRole('button', { name: '已结束' }).click();
  await expect(rows).toHaveCount(1);

  await page.getByRole('link', { name: '设备', exact: true }).click();
  await rows.getByRole('link', { name: '工单', exact: true }).click();
  await expect(page.getByRole('heading', { name: `${device.serial_number} 的工单` })).toBeVisible();
  await expect(rows).toHaveCount(1);
  await page.getByRole('link', { name: '申请售后' }).click();
  await expect(page.getByRole('combobox', { name: '设备' })).toHaveValue(String(device.id));
});

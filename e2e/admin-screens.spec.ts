import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, logInAs, PHONE, test } from './support';

test('the dashboard’s first load is at most 450 KB of gzipped JavaScript', async ({ adminPage: page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/admin/');
  await expect(page.getByRole('heading', { name: '工程师负荷' })).toBeVisible();

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(450_000);
});

test('each dashboard figure opens a list of just that many orders', async ({ adminPage: page, api }) => {
  const figures = await api.get('/aftersales-orders/dashboard/?from=2020-01-01&to=2199-01-01');
  const shown = {
    新增工单: figures.opened,
    仍未结: figures.still_open,
    平均首次响应: figures.response_hours,
    客户评分: figures.rating,
  };
  await page.goto('/admin/?from=2020-01-01&to=2199-01-01');

  for (const [name, { count }] of Object.entries(shown)) {
    await expect(page.getByRole('link', { name })).toContainText(String(count));
    await page.getByRole('link', { name }).click();
    await expect(page.getByText(`共 ${count} 条`)).toBeVisible();
    await page.goBack();
  }
});

test('a queue shows a new order without being asked', async ({ adminPage: page, api }) => {
  const customer = await api.createCustomer();
  await page.clock.install();
  await page.goto(`/admin/aftersales-orders?filter={"customer":${customer.id}}`);
  await expect(page.getByText('没有符合条件的记录')).toBeVisible();
  await expect(page.getByRole('button', { name: customer.company_name })).toBeVisible();

  const order = await api.createOrder({ customer_id: customer.id });
  await page.clock.fastForward('00:30');
  await expect(page.getByRole('link', { name: order.order_number })).toBeVisible();
});

test('an order waits in a queue of its own from the reporter’s message until the reply', async ({
  adminPage: page,
}) => {
  const fault = { contact_name: '等回音', phone_number: '13800138000', details: '不出光' };
  const { order_number, token } = await (
    await page.request.post('/api/fault-reports/', { data: fault })
  ).json();
  await page.request.post(`/api/order-links/${token}/messages/`, { data: { body: '何时上门？' } });

  await page.goto(`/admin/aftersales-orders?filter={"q":"${order_number}"}`);
  await page.getByRole('tab', { name: '待回复' }).click();
  await expect(page.getByRole('row', { name: order_number })).toContainText('客户留言待回复');
  await page.getByRole('link', { name: order_number }).click();
  await page.getByRole('button', { name: '回复客户' }).click();
  await page.getByRole('textbox').fill('明天上午');
  await page.getByRole('button', { name: '发送给客户' }).click();
  await expect(page.getByText('客户留言待回复')).toBeHidden();
  await page.goBack();
  await expect(page.getByText('没有符合条件的记录')).toBeVisible();
});

test('an engineer’s dashboard starts on their own orders, one tap from their jobs', async ({ page, api }) => {
  const { user, staff } = await api.createStaff(['engineer']);
  const order = await api.createOrder({ served_by_ids: [user.id] });
  await logInAs(page, staff);
  await page.setViewportSize(PHONE);
  await page.goto('/admin/');

  await expect(page.getByRole('region', { name: '我负责的' })).toContainText(order.order_number);
  await page.getByRole('main').getByRole('link', { name: '我的任务' }).click();
  await expect(page.getByRole('link', { name: '完工登记' })).toHaveCount(1);
});

/** Alike for every record of one resource, and for a list under any filter. */
const screenOf = (path: string) => path.replace(/\?.*/, '').replace(/\d+/g, ':id');

async function expectSettled(page: Page) {
  await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  await expect(page.locator('.MuiCircularProgress-root')).toHaveCount(0);
}

test('every screen that a link leads to fits a phone and passes axe, with its dialogs', async ({
  adminPage: page,
}) => {
  test.setTimeout(600_000);
  await page.addInitScript(() => localStorage.setItem('admin.locale', 'en'));
  await page.goto('/admin/');
  await expectSettled(page);
  const found = new Map(['/admin/profile', '/admin/notices'].map((path) => [path, path]));
  const followLinks = async () => {
    const links = page.locator('a[href^="/admin/"]');
    for (const path of await links.evaluateAll((all) =>
      all.map((link) => link.getAttribute('href') as string),
    ))
      if (!found.has(screenOf(path))) found.set(screenOf(path), path);
  };
  await followLinks();
  await page.setViewportSize(PHONE);

  const opened = new Set<string>();
  // A map's iterator also reaches the entries that are added on the way.
  for (const [screen, path] of found) {
    await page.goto(path);
    await expectSettled(page);
    const isList = !screen.includes(':id') && screen !== '/admin/device-labels';
    if (isList) await expect(page.getByRole('heading', { level: 1 }), path).toHaveText(/^[ -~]+$/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.width);
    await expectAccessible(page);
    await followLinks();

    for (const button of await page.locator('main button[aria-haspopup=dialog]:enabled').all()) {
      const label = await button.innerText();
      if (opened.has(label)) continue;
      opened.add(label);
      await button.click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^(Cancel|Close)$/ })
        .click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  }

  expect([...found.keys()]).toEqual(
    expect.arrayContaining([
      '/admin/devices/create',
      '/admin/customers/:id',
      '/admin/aftersales-orders/:id/finish',
    ]),
  );
  expect([...opened]).toEqual(expect.arrayContaining(['Assign', 'Transfer', 'Change password']));
});

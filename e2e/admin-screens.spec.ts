import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, PHONE, test } from './support';

test('the dashboard’s first load is at most 450 KB of gzipped JavaScript', async ({ adminPage: page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/admin/');
  await expect(page.getByRole('heading', { name: '工程师负荷' })).toBeVisible();

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(450 * 1024);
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

  const order = await api.createOrder({ customer_id: customer.id });
  await page.clock.fastForward('00:30');
  await expect(page.getByRole('link', { name: order.order_number })).toBeVisible();
});

test('every screen in the menu fits a phone and passes axe, in English', async ({ adminPage: page }) => {
  test.slow();
  await page.addInitScript(() => localStorage.setItem('admin.locale', 'en'));
  await page.goto('/admin/');
  const links = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');
  await expect(links.first()).toBeVisible();
  const paths = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href') as string));
  await page.setViewportSize(PHONE);

  for (const path of paths) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^[ -~]+$/);
    await expect(page.locator('.MuiCircularProgress-root')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.width);
    await expectAccessible(page);
  }
});

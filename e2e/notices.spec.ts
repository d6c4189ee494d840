import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { HttpServicesMock, MOCK_PATHS, ROBOT_SECRET } from '../backend/test/channel-mocks';
import { ADMIN_PASSWORD, expect, expectAccessible, HttpStaff, logInAs, PHONE, test } from './support';

const services = new HttpServicesMock();
test.beforeAll(() => services.start());
test.afterAll(() => services.stop());

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('an engineer opens an assignment from the bell, on a phone', async ({ page, api }) => {
  const { user, staff } = await api.createStaff(['engineer']);
  await api.createOrder({ served_by_ids: [user.id] });
  const order = await api.createOrder({ served_by_ids: [user.id] });
  await logInAs(page, staff);
  await page.setViewportSize(PHONE);
  await page.goto('/admin/profile');
  await button(page, '通知，2 条未读').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: order.order_number }).click();
  await expect(page).toHaveURL(`/admin/aftersales-orders/${order.id}/show`);
  await button(page, '通知，1 条未读').click();
  await page.getByRole('dialog').getByRole('link', { name: '查看全部' }).click();
  await page.getByRole('tab', { name: '未读' }).click();
  await expectAccessible(page);
  await button(page, '全部标为已读').click();
  await expect(page.getByText('没有未读通知')).toBeVisible();
});

test('a superuser sets up a robot, finds out what is wrong, and sends what it missed', async ({
  adminPage: page,
  api,
}) => {
  await page.goto('/admin/notice-channels/create');
  await page.getByRole('combobox', { name: '类型' }).click();
  await page.getByRole('option', { name: '钉钉群机器人' }).click();
  await page.getByLabel('名称').fill('测试值班群');
  await page
    .getByLabel('机器人的 Webhook 地址')
    .fill(`http://127.0.0.1:${services.port}${MOCK_PATHS.dingtalk}`);
  await page.getByLabel('加签密钥').fill('SECwrong');
  await page.getByLabel('员工录入工单').check();
  await expectAccessible(page);
  await button(page, '保存').click();
  await button(page, '发送测试').click();
  await expect(page.getByRole('alert').filter({ hasText: '最近一次发送失败' })).toContainText('310000');
  const id = new URL(page.url()).pathname.split('/').at(-1);

  try {
    const order = await api.createOrder();
    await expect.poll(async () => (await api.get(`/notice-channels/${id}/`)).failed_count).toBe(1);
    await page.getByLabel('加签密钥').fill(ROBOT_SECRET);
    await button(page, '保存').click();
    await expect(page.getByText('最近一次发送失败')).toBeHidden();
    await page.getByRole('link', { name: '发送记录' }).click();
    const row = page.getByRole('row', { name: order.order_number });
    await expect(row).toContainText('发送失败');
    await expectAccessible(page);
    await row.getByRole('button', { name: '重试' }).click();
    await expect.poll(() => services.texts).toContainEqual(expect.stringContaining(order.order_number));
  } finally {
    await api.delete(`/notice-channels/${id}/`);
  }
});

test('two-step login is turned on, asked for, and cleared by a superuser', async ({ page, api, baseURL }) => {
  const { user, staff } = await api.createStaff(['viewer']);
  const elsewhere = await HttpStaff.logIn(baseURL as string, user.username);
  await logInAs(page, staff);
  await page.goto('/admin/profile');
  await page
    .getByRole('region', { name: '登录的设备' })
    .getByRole('button', { name: '退出', exact: true })
    .click();
  await expect(button(page, '退出其他设备')).toBeHidden();
  await expect(elsewhere.get('/auth/login_state/')).rejects.toMatchObject({ status: 401 });

  await button(page, '开启').click();
  const dialog = page.getByRole('dialog');
  const secret = (await dialog.locator('code').innerText()).replaceAll(' ', '');
  await dialog.getByLabel('6 位验证码').fill(new TOTP({ secret }).generate());
  await dialog.getByLabel('当前密码').fill(ADMIN_PASSWORD);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '开启' }).click();
  const codes = page.getByRole('region', { name: '两步验证' }).locator('code');
  await expect(codes).toHaveCount(10);
  const recoveryCode = await codes.first().innerText();

  await page.context().clearCookies();
  await page.goto('/admin/login');
  await page.getByLabel('用户名').fill(user.username);
  await page.getByLabel('密码').fill(ADMIN_PASSWORD);
  await button(page, '登录').click();
  await page.getByLabel('两步验证码或恢复码').fill(recoveryCode);
  await button(page, '登录').click();
  await expect(button(page, /^通知，/)).toBeVisible();

  await logInAs(page, api);
  await page.goto(`/admin/users/${user.id}`);
  await button(page, '清除两步验证').click();
  await dialog.getByRole('button', { name: '清除两步验证' }).click();
  await expect(page.getByText('两步验证已关闭')).toBeVisible();
  await HttpStaff.logIn(baseURL as string, user.username);
});

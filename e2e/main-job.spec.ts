import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { ADMIN_PASSWORD, expect, expectAccessible, test } from './support';

async function fillDialog(page: Page, opener: string, fields: Record<string, string>) {
  await page.getByRole('button', { name: opener }).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: '保存' }).click();
  await expect(dialog).toBeHidden();
}

test('a dispatcher carries an order from the first call to its closing', async ({ page, api }) => {
  test.slow();
  const { user: dispatcher } = await api.createStaff(['service_manager']);
  const { user: engineer } = await api.createStaff(['engineer']);
  const { user: seller } = await api.createStaff(['sales']);
  const phone = `137${randomInt(1e7, 1e8)}`;

  await page.goto('/admin/aftersales-orders');
  await page.getByLabel('用户名').fill(dispatcher.username);
  await page.getByLabel('密码').fill(ADMIN_PASSWORD);
  await page.getByRole('button', { name: '登录' }).click();

  await page.getByRole('link', { name: '新建工单' }).click();
  await fillDialog(page, '新建客户', { 公司名称: `测试五金${phone}`, 联系人: '测试联系人', 联系电话: phone });
  await expect(page.getByLabel('联系电话')).toHaveValue(phone);
  await page.getByLabel('问题描述').fill('激光器不出光');
  await page.getByRole('button', { name: '保存' }).click();
  const heading = page.getByRole('heading', { level: 1, name: /^\d{8}-\d+$/ });
  const number = await heading.innerText();

  await page.getByRole('button', { name: '指派' }).click();
  await page.getByRole('combobox', { name: '负责人' }).click();
  await expect(page.getByRole('option', { name: engineer.display_name })).toBeAttached();
  await expect(page.getByRole('option', { name: seller.display_name })).toHaveCount(0);
  await page.getByRole('combobox', { name: '负责人' }).fill(engineer.display_name);
  await page.getByRole('option', { name: engineer.display_name }).click();
  await page.getByRole('dialog').getByRole('button', { name: '保存' }).click();
  await expect(heading.locator('..')).toContainText('处理中');

  await fillDialog(page, '添加服务记录', { 服务内容: '电话确认电源指示灯不亮' });
  await fillDialog(page, '添加物流', { 运单号: 'SF1234567890123' });
  await fillDialog(page, '添加维修报告', { 给客户的说明: '已更换电源模块', 内部报告: '同批次需排查' });
  await page.getByRole('button', { name: '变更状态' }).click();
  await page.getByRole('menuitem', { name: '已完成' }).click();

  await expect(page.getByRole('region', { name: '处理记录' }).getByRole('listitem')).toHaveText([
    /处理中 → 已完成/,
    /已更换电源模块.*同批次需排查/,
    /顺丰速运 SF1234567890123/,
    /电话确认电源指示灯不亮/,
    /待处理 → 处理中/,
    new RegExp(`指派给：${engineer.display_name}`),
    /创建工单/,
  ]);
  await expect(page.getByRole('link', { name: '查询物流' })).toHaveAttribute(
    'href',
    /com=shunfeng&nu=SF1234567890123$/,
  );
  await expectAccessible(page);

  await page.getByRole('link', { name: '工作台' }).click();
  await expect(page.getByRole('link', { name: `${engineer.display_name} 1` }).locator('..')).toContainText(
    '未结 0',
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: `${engineer.display_name} 1` }).click();
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(`${number}.*已完成`)]);
  await expectAccessible(page);
});

test('a bulk change reports the order that refuses it, and changes the rest', async ({
  adminPage: page,
  api,
}) => {
  const customer = await api.createCustomer();
  const open = await api.createOrder({ customer_id: customer.id });
  const closed = await api.createOrder({ customer_id: customer.id, status: 'cancelled' });

  await page.goto(`/admin/aftersales-orders?filter={"customer":${customer.id}}`);
  await page.getByRole('checkbox', { name: '全选' }).check();
  await page.getByRole('button', { name: '变更状态' }).click();
  await page.getByRole('dialog').getByRole('combobox').click();
  await page.getByRole('option', { name: '已完成' }).click();
  await page.getByRole('button', { name: '确定' }).click();

  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    `${closed.order_number} 工单不能从`,
  );
  expect((await api.get(`/aftersales-orders/${open.id}/`)).status).toBe('completed');
});

test('a superuser restores a deleted order', async ({ adminPage: page, api }) => {
  const order = await api.createOrder();
  await page.goto(`/admin/aftersales-orders/${order.id}`);
  await page.getByRole('button', { name: '删除' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '删除' }).click();

  await page.getByRole('link', { name: '已删除的工单' }).click();
  await page.getByRole('row', { name: order.order_number }).getByRole('button', { name: '恢复' }).click();
  await expect(page.getByText('工单已恢复')).toBeVisible();
  expect((await api.get(`/aftersales-orders/${order.id}/`)).details).toBe(order.details);
});

test('an order from a stranger is linked to the customer with the same phone', async ({
  adminPage: page,
  api,
}) => {
  const customer = await api.createCustomer();
  const order = await api.post('/aftersales-orders/', {
    contact_name: '测试来电',
    phone_number: `+86 ${customer.phone_number}`,
    details: '振镜异响',
  });

  await page.goto(`/admin/aftersales-orders/${order.id}/show`);
  await page.getByRole('button', { name: `关联到同号客户：${customer.company_name}` }).click();
  await page.getByRole('link', { name: customer.company_name }).click();
  await expect(page.getByRole('region', { name: '售后工单' })).toContainText('振镜异响');
});

test('a message is internal unless it is sent to the customer', async ({ adminPage: page, api }) => {
  const order = await api.createOrder();
  await page.goto(`/admin/aftersales-orders/${order.id}/show`);

  await page.getByRole('button', { name: '回复客户' }).click();
  await page.getByLabel('留言内容').fill('请拍一张照片');
  await page.getByRole('button', { name: '发送给客户' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '请拍一张照片' })).toContainText('已发送给客户');
  await page.getByLabel('留言内容').fill('可能过保');
  await page.getByRole('button', { name: '保存内部留言' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '可能过保' })).toContainText('仅内部可见');

  expect(await api.get(`/aftersales-order-messages/?after_sales_order=${order.id}`)).toMatchObject([
    { body: '可能过保', is_public: false },
    { body: '请拍一张照片', is_public: true },
  ]);
  await page.reload();
  await expect(page.getByLabel('留言内容')).toHaveValue('');
});

test('an attached photo shows a preview, and stays internal until it is sent', async ({
  adminPage: page,
  api,
}) => {
  const order = await api.createOrder();
  const buffer = await sharp({ create: { width: 800, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.goto(`/admin/aftersales-orders/${order.id}/show`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '报警界面.png', mimeType: 'image/png', buffer });
  await page.getByRole('button', { name: '保存内部留言' }).click();

  const item = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: '报警界面' }) });
  await expect(item.getByRole('img')).toHaveJSProperty('naturalWidth', 320);
  await expect(item).toContainText('仅内部可见');
  await item.getByRole('button', { name: '发送给客户' }).click();
  await expect(item).toContainText('已发送给客户');
});

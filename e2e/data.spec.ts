import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './support';

const digits = () => String(Date.now()).slice(-8);

async function choose(page: Page, button: string, lines: string[]) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (
    await chooser
  ).setFiles({ name: '客户名单.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });
}

test('a spreadsheet is corrected in view of its errors, imported, and exported again', async ({
  adminPage: page,
}) => {
  const tail = digits();
  const lines = ['客户名单', '单位名称,联系人,电话,传真', `导入甲厂${tail},张三,135${tail},1`];
  await page.goto(`/admin/customers?filter=${encodeURIComponent(JSON.stringify({ q: tail }))}`);
  await page.getByRole('button', { name: '导入' }).click();
  const dialog = page.getByRole('dialog', { name: '导入客户' });

  const template = page.waitForEvent('download');
  await dialog.getByRole('button', { name: '下载模板' }).click();
  expect((await template).suggestedFilename()).toBe('客户导入模板.xlsx');

  await choose(page, '选择文件', [...lines, `导入乙厂${tail},李四,1.36E+10,2`]);
  await expect(
    dialog.getByRole('row', { name: /^4/ }).getByRole('cell', { name: /1\.36E\+10/ }),
  ).toContainText('Excel');
  await expect(dialog.getByText('以下列不会导入：传真')).toBeVisible();
  await expectAccessible(page);

  await choose(page, '选择改好的文件', [...lines, `导入乙厂${tail},李四,136${tail},2`]);
  await dialog.getByRole('button', { name: '导入 2 条' }).click();
  await expect(dialog.getByText('导入完成。')).toBeVisible();
  await dialog.getByRole('button', { name: '关闭' }).click();
  await expect(page.getByRole('link', { name: `导入乙厂${tail}` })).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: '导出' }).click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  expect((await readFile(await (await download).path(), 'utf8')).trim().split('\r\n')).toHaveLength(3);
});

test('Ctrl-K finds a caller by the tail of the phone, without the mouse', async ({
  adminPage: page,
  api,
}) => {
  const phone_number = `137${digits()}`;
  const customer = await api.createCustomer({ company_name: '键盘搜索厂', phone_number });
  const order = await api.createOrder({ phone_number });
  await page.goto('/admin/');
  await expect(page.getByRole('button', { name: /Ctrl K/ })).toBeVisible();

  // Enter comes before the answer.
  await page.keyboard.press('Control+k');
  await page.keyboard.type(`${phone_number.slice(-7)}\n`);
  await expect(page).toHaveURL(new RegExp(`/customers/${customer.id}/show`));

  await page.keyboard.press('Control+k');
  await page.keyboard.type(phone_number);
  await expect(page.getByRole('option')).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`/aftersales-orders/${order.id}/show`));
});

test('the search works by touch on a phone', async ({ adminPage: page, api }) => {
  const { id } = await api.createCustomer({ company_name: '饕餮精工' });
  await page.setViewportSize(PHONE);
  await page.goto('/admin/');
  await page.getByRole('button', { name: '全局搜索' }).click();
  await page.getByRole('combobox', { name: '全局搜索' }).fill('ttjg');
  await page
    .getByRole('option', { name: /饕餮精工/ })
    .first()
    .click();
  await expect(page).toHaveURL(new RegExp(`/customers/${id}/show`));
});

test('the audit log shows a change in words, and leads to the record’s other entries', async ({
  adminPage: page,
  api,
}) => {
  const order = await api.createOrder();
  await api.put(`/aftersales-orders/${order.id}/`, { priority: 'high' });
  await page.goto('/admin/audit-log');
  const row = page.getByRole('row').filter({ hasText: order.order_number }).first();
  await expect(row).toContainText('中 → 高');
  await expectAccessible(page);
  await row.getByRole('button', { name: '详情' }).click();
  await expect(page.getByRole('dialog').getByRole('row', { name: '优先级 中 高' })).toBeVisible();
  await page.getByRole('button', { name: '此记录的全部日志' }).click();
  await expect(page.getByRole('button', { name: '详情' })).toHaveCount(2);
});

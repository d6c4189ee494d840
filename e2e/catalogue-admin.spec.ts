import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { save } from './editor-steps';
import { photo } from './portal-steps';
import { expect, expectAccessible, PHONE, test } from './support';

async function drag(handle: Locator, onto: Locator) {
  const { mouse } = handle.page();
  await handle.hover();
  await mouse.down();
  const { x, y, width, height } = (await onto.boundingBox())!;
  await mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await mouse.up();
  // Until a timer after the drop, dnd-kit stops every click and clears every selection, the caret included.
  await handle.page().waitForFunction(() => {
    let heard = false;
    document.body.addEventListener('click', () => (heard = true), { once: true });
    document.body.click();
    return heard;
  });
}

test('an editor drafts a product with a table and pictures, then publishes it', async ({
  adminPage: page,
  api,
}) => {
  await page.goto('/admin/product-displays/create');
  await page.getByLabel('名称（中文）').fill('测试用打标机');
  await expect(page.getByText('尚未翻译')).toHaveCount(1);
  await page.getByLabel('标签（中文）').fill('未按回车');
  await page.getByRole('button', { name: '添加参数表' }).click();
  await page.getByLabel('项目（中文）').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '功率\t30 W\tPower\r\n重量\t58 kg\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await drag(page.getByLabel('拖动排序：第 2 行'), page.getByLabel('拖动排序：第 1 行'));
  await expect(page.getByLabel('项目（中文）').first()).toHaveValue('重量');
  await page.getByLabel('项目（英文）').first().fill('Weight');
  const made = await save(page);
  expect(made).toMatchObject({ is_active: false, tags: ['未按回车'] });
  expect(made.panels.sections[0].rows).toMatchObject([
    { label_en: 'Weight', value: '58 kg' },
    { label_en: 'Power', value: '30 W' },
  ]);

  const notPicture = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('text') };
  await page.getByLabel('拖入或选择封面图').setInputFiles(await photo('cover.jpg'));
  await page
    .getByLabel('拖入或选择图片')
    .setInputFiles([await photo('a.jpg'), notPicture, await photo('b.jpg')]);
  await expect(page.getByRole('img', { name: 'b.jpg' })).toBeVisible();
  await expect(page.getByText('“notes.txt”不是')).toBeVisible();
  await drag(page.getByLabel('拖动排序：b.jpg'), page.getByLabel('拖动排序：a.jpg'));
  const stored = () => api.get(`/product-displays/${made.id}/`);
  await expect
    .poll(stored)
    .toMatchObject({ thumbnail: { name: 'cover.jpg' }, preview_set: [{ name: 'b.jpg' }, { name: 'a.jpg' }] });
  await expectAccessible(page);

  await page.getByRole('link', { name: '预览' }).click();
  const preview = page.frameLocator('iframe');
  await expect(preview.getByRole('heading', { name: '测试用打标机' })).toBeVisible();
  await expect(preview.getByRole('img', { name: '测试用打标机' }).first()).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await page.getByRole('button', { name: 'English' }).last().click();
  await expect(preview.getByText('Weight').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: '发布', exact: true }).click();
  await expect.poll(stored).toMatchObject({ is_active: true });
  await api.delete(`/product-displays/${made.id}/`);
});

test('the panels editor keeps what it does not understand', async ({ adminPage: page, api }) => {
  const panels = {
    erp: { code: 7 },
    sections: [{ type: 'video', url: '/a' }, null, { type: 'text', title: '旧', body: 5, extra: true }],
  };
  const { id } = await api.post('/product-displays/', {
    name: '来自接口的产品',
    tags: [],
    is_active: false,
    panels,
  });
  await page.goto(`/admin/product-displays/${id}`);
  await page.getByLabel('标题（中文）').fill('新');
  expect((await save(page)).panels).toEqual({
    ...panels,
    sections: panels.sections.with(2, { type: 'text', title: '新', body: 5, extra: true }),
  });
  await api.delete(`/product-displays/${id}/`);
});

test('a file keeps its name up and down, and its links can be cleared', async ({ adminPage: page, api }) => {
  const name = '打标软件 V2.1（64位）#1.zip';
  const buffer = Buffer.from('PK installer');
  const product = await api.post('/product-displays/', { name: '带文件的产品', tags: [], is_active: false });
  await page.goto(`/admin/product-displays/${product.id}`);
  await page.getByRole('link', { name: '上传文件' }).click();
  await page.getByRole('heading', { name: '上传文件' }).waitFor();
  await page.getByRole('button', { name: '保存', exact: true }).click();
  await expect(page.getByText('请选择文件。')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/zip', buffer });
  const made = await save(page);
  expect(made).toMatchObject({ name, products: [product.id], sha256: hash('sha256', buffer) });

  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: `下载：${name}` }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe(name);
  expect(await readFile(await download.path())).toEqual(buffer);

  await page.getByRole('link', { name, exact: true }).click();
  await page.getByLabel('相关产品').press('Backspace');
  await page.keyboard.press('Escape');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'new.zip', mimeType: 'application/zip', buffer });
  await expectAccessible(page);
  expect(await save(page)).toMatchObject({ products: [], file_name: 'new.zip', name: 'new.zip' });
  await api.delete(`/product-files/${made.id}/`);
  await api.delete(`/product-displays/${product.id}/`);
});

test('seats are recorded from the customer’s page', async ({ adminPage: page, api }) => {
  const customer = await api.createCustomer();
  await page.goto(`/admin/customers/${customer.id}/show`);
  const panel = page.getByRole('region', { name: '产品订单' });
  await panel.getByRole('link', { name: '新建' }).click();
  await page.getByRole('combobox', { name: '软件' }).click();
  await page.getByRole('option', { name: 'CutPilot' }).click();
  await page.getByLabel('数量').fill('4');
  expect(await save(page)).toMatchObject({ customer: customer.id, quantity: 4 });
  await expect(panel).toContainText('4 个席位');
});

test('an enquiry is turned into an order on a phone', async ({ adminPage: page, api }) => {
  const enquiry = {
    name: '转单访客',
    gender: 'male',
    company_name: '转单五金厂',
    phone: '13700001111',
    desired_contact: 'phone',
  };
  await api.post('/contact-requests/', { ...enquiry, description: '机器不出光' });
  await page.setViewportSize(PHONE);
  await page.goto('/admin/contact-requests');
  await page.getByRole('link', { name: '转单访客' }).first().click();
  await expect(page.getByRole('link', { name: '添加为客户' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '转为售后工单' }).click();
  expect(await save(page)).toMatchObject({
    contact_name: '转单访客',
    phone_number: '13700001111',
    details: '机器不出光',
    customer: null,
  });
});

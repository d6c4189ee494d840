import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, expectAccessible, PHONE, test, type HttpStaff } from './support';

/** Reads a QR code from the pixels that the browser drew. */
async function scan(element: Locator) {
  const { data, info } = await sharp(await element.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

async function makeBuyer(api: HttpStaff, quantity: number) {
  const customer = await api.createCustomer();
  const name = `测试软件${randomInt(1e6)}`;
  const software = await api.post('/product-software/', { name, version: '1.0', encryption: 'aes no.1' });
  await api.post('/product-orders/', { customer: customer.id, software: software.id, quantity });
  const register = (serial_number: string) =>
    api.post('/devices/register/', { ...customer, software: software.id, serial_number });
  return { customer, software, register, serial: `E2E-${randomInt(1e9)}` };
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, deviceScaleFactor: 2 });

  test('an operator registers an offline machine from its link', async ({ page, api }) => {
    const { customer, software, serial, register } = await makeBuyer(api, 1);
    await page.goto(`/devices/register?serial_number=${serial}&software=${software.id}`);
    const submit = page.getByRole('button', { name: '获取激活码' });
    await expect(submit).toBeEnabled();
    await expect(page.getByLabel('设备序列号')).toHaveValue(serial);
    await page.getByLabel('手机号').fill(customer.phone_number);
    await page.getByLabel('授权码').fill(customer.auth_code === '000000' ? '111111' : '000000');
    await submit.click();
    await expect(page.getByRole('alert')).toContainText('手机号或授权码不正确');
    await expectAccessible(page);

    await page.getByLabel('授权码').fill(customer.auth_code);
    await submit.click();
    await expect(page.getByRole('heading', { name: '注册成功' })).toBeInViewport();
    const { activation_code, license } = await register(serial);
    await expect(page.locator('code')).toHaveText(activation_code);
    expect(await scan(page.getByRole('img', { name: '激活码的二维码' }))).toBe(activation_code);
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: '下载授权文件' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toBe(license);
    await expectAccessible(page);
  });
});

test('staff see a refusal, add the seat, and follow the machine to its next owner', async ({
  adminPage: page,
  api,
}) => {
  const { customer, software, serial, register } = await makeBuyer(api, 0);
  await expect(register(serial)).rejects.toMatchObject({ status: 409 });
  await page.goto('/admin/');
  await page.getByRole('alert').getByRole('link', { name: customer.company_name }).click();
  const seats = page.getByRole('region', { name: '授权席位' });
  await expect(seats).toContainText(serial);
  await expectAccessible(page);
  await seats.getByRole('link', { name: '增加席位' }).click();
  await page.getByRole('button', { name: '保存' }).click();
  await expect(seats).toContainText('已用 0 / 已购 1');

  const { activation_code } = await register(serial);
  await page.reload();
  await page.getByRole('region', { name: '设备' }).getByRole('link', { name: serial }).click();
  await expect(page.getByRole('region', { name: '授权', exact: true })).toContainText(activation_code);
  await expectAccessible(page);

  const next = await api.createCustomer();
  await page.getByRole('button', { name: '过户' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('新客户').fill(next.company_name);
  await page.getByRole('option', { name: next.company_name }).click();
  await dialog.getByRole('button', { name: '过户' }).click();
  await expect(dialog).toContainText('席位不足');
  await api.post('/product-orders/', { customer: next.id, software: software.id, quantity: 1 });
  await dialog.getByRole('button', { name: '过户' }).click();
  await expect(page.getByRole('region', { name: '设备履历' })).toContainText(
    `${customer.company_name} → ${next.company_name}`,
  );

  await page.getByRole('button', { name: '停用' }).click();
  await dialog.getByRole('button', { name: '停用' }).click();
  await expect(page.getByRole('button', { name: '重新启用' })).toBeVisible();
  expect(await api.get(`/customers/${next.id}/seats/`)).toMatchObject([{ used: 0 }]);
});

test('staff enter a machine, and its page warns of a third fault', async ({ adminPage: page, api }) => {
  const customer = await api.createCustomer();
  await page.goto(`/admin/customers/${customer.id}/show`);
  await page.getByRole('link', { name: '登记设备' }).click();
  await page.getByLabel('序列号').fill(`E2E-${customer.id}`);
  await page.getByLabel('交付日期').fill('2026-03-01');
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('region', { name: '设备资料' })).toContainText('2027-02-28');

  const [device] = await api.get(`/devices/?customer=${customer.id}`);
  for (let n = 0; n < 2; n++) await api.createOrder({ customer_id: customer.id, device_id: device.id });
  await page.getByRole('link', { name: '新建工单' }).click();
  await page.getByLabel('问题描述').fill('第三次不出光');
  await page.getByRole('button', { name: '保存' }).click();
  await expect(page).toHaveURL(/aftersales-orders\/\d+\/show/);
  await expect(page.getByText('90 天内已报修 3 次')).toBeVisible();
  await page.goto(`/admin/devices/${device.id}/show`);
  await expect(page.getByText('90 天内已报修 3 次')).toBeVisible();
  await expect(page.getByRole('region', { name: '设备履历' })).toContainText('第三次不出光');
});

test.describe('labels', () => {
  // A label printer has 203 dots an inch.
  test.use({ deviceScaleFactor: 203 / 96 });

  test('hold a QR code that names the machine, until it is revoked', async ({
    adminPage: page,
    api,
    request,
  }) => {
    const customer = await api.createCustomer();
    const device = await api.post('/devices/', {
      customer: customer.id,
      serial_number: `标签-${customer.id}`,
    });
    const lookUpPrinted = async () => {
      await page.getByRole('link', { name: '打印标签' }).click();
      const url = new URL((await scan(page.getByRole('article'))) ?? '');
      await page.goBack();
      return () => request.get(`/api${url.pathname.replace('/report/', '/labels/')}/`);
    };
    await page.goto(`/admin/devices/${device.id}/show`);
    const first = await lookUpPrinted();
    expect(await (await first()).json()).toMatchObject({ serial_number: device.serial_number });

    await page.getByRole('button', { name: '作废' }).click();
    await page.getByRole('dialog').getByRole('button', { name: '作废' }).click();
    await expect(page.getByText('已作废')).toBeVisible();
    const second = await lookUpPrinted();
    expect([(await first()).status(), (await second()).status()]).toEqual([404, 200]);
  });

  test('fill sheets of 21, or a page each on a roll', async ({ adminPage: page, api }) => {
    const { id: customer } = await api.createCustomer();
    for (let n = 0; n < 21; n++)
      await api.post('/devices/', { customer, serial_number: `SHEET-${customer}-${n}` });
    const pages = async () =>
      String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)?.length;
    const choose = async (label: string, option: string | RegExp) => {
      await page.getByRole('combobox', { name: label }).click();
      await page.getByRole('option', { name: option, exact: true }).click();
      await expect(page.getByRole('listbox')).toBeHidden();
    };
    await page.goto(`/admin/device-labels?filter=${JSON.stringify({ customer })}`);
    await expect(page.getByRole('article')).toHaveCount(21);
    expect(await pages()).toBe(1);
    await choose('跳过已用的', '1');
    expect(await pages()).toBe(2);
    await choose('纸张', /标签打印机/);
    expect(await pages()).toBe(21);
  });
});

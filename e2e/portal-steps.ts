import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, expectAccessible, type HttpStaff } from './support';

export async function photo(name = '报警界面.jpg') {
  return {
    name,
    mimeType: 'image/jpeg',
    buffer: await sharp({ create: { width: 800, height: 600, channels: 3, background: '#345' } })
      .jpeg()
      .toBuffer(),
  };
}

export async function logInAsCustomer(page: Page, { phone_number, auth_code }, button = '登录') {
  await page.getByRole('textbox', { name: '手机号' }).fill(phone_number);
  await page.getByRole('textbox', { name: '授权码' }).fill(auth_code);
  await page.getByRole('button', { name: button, exact: true }).click();
}

/** A new customer with one machine, and the path that its label leads to. */
export async function labelledMachine(api: HttpStaff) {
  const customer = await api.createCustomer();
  const device = await api.post('/devices/', {
    customer: customer.id,
    serial_number: `SN-${randomUUID().slice(0, 8)}`,
  });
  const [label] = await api.get(`/device-labels/?id=${device.id}`);
  return { customer, device, labelPath: new URL(label.url).pathname };
}

export function panel(page: Page, name: string) {
  return page.getByRole('region', { name });
}

/** Accessible in light and dark, and no wider than the screen. */
export async function expectUsable(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

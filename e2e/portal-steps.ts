import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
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

/** The page's HTML named every script that it has run, so none waited for another, and they are 150 KB at most. */
export async function expectLight(page: Page) {
  const named = (await (await page.request.get(page.url())).text()).match(/\/assets\/[^"]+\.js/g)!;
  const loaded = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, initiatorType }) => name.endsWith('.js') && initiatorType !== 'fetch')
      .map(({ name }) => new URL(name).pathname),
  );
  expect(new Set(loaded), page.url()).toEqual(new Set(named));
  let bytes = 0;
  for (const script of named) bytes += gzipSync(await (await page.request.get(script)).body()).length;
  expect(bytes, page.url()).toBeLessThanOrEqual(150 * 1024);
}

/** Accessible in light and dark, and no wider than the screen. */
export async function expectUsable(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

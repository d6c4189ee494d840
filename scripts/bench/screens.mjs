// Times the admin's main screens in Chromium, from the navigation until their last call has been answered and drawn.
import { chromium } from '@playwright/test';
import { median } from './timing.mjs';

const SCREENS = [
  '',
  'aftersales-orders',
  'aftersales-orders/100/show',
  'aftersales-orders/create',
  'aftersales-order-activities',
  'customers',
  'customers/1/show',
  'devices',
  'devices/1/show',
  'product-displays',
];
const RUNS = 3;

export async function timeScreens(origin, { Cookie }) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.context().addCookies(
      Cookie.split('; ').map((cookie) => ({
        url: origin,
        name: cookie.split('=')[0],
        value: cookie.slice(cookie.indexOf('=') + 1),
      })),
    );
    await page.addInitScript(() => {
      const observer = new globalThis.MutationObserver(() => (globalThis.lastDrawn = performance.now()));
      observer.observe(globalThis.document, { childList: true, subtree: true });
    });
    const results = [];
    for (const screen of SCREENS) {
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        await page.goto(`${origin}/admin/${screen}`, { waitUntil: 'networkidle' });
        times.push(await page.evaluate(() => globalThis.lastDrawn));
      }
      results.push({
        kind: 'screen',
        name: `/admin/${screen}, a whole page load`,
        median: median(times),
        worst: Math.max(...times),
        status: 200,
      });
    }
    return results;
  } finally {
    await browser.close();
  }
}

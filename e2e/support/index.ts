import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { HttpStaff } from '../../backend/test/http-staff';

export { ADMIN_PASSWORD } from '../../backend/test/product-process';
export { startProduct } from './start-product';
export { expect, HttpStaff };

export const PHONE = { width: 375, height: 740 };

export const test = base.extend<{ api: HttpStaff; adminPage: Page }>({
  /** Any page fails its test by throwing an uncaught error. */
  page: async ({ page }, provide) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await provide(page);
    expect(errors).toEqual([]);
  },

  /** The superuser, for making rows through the API. */
  api: async ({ baseURL }, provide) => provide(await HttpStaff.logIn(baseURL as string)),

  /** The page, logged in as the superuser with a session of its own. */
  adminPage: async ({ page, baseURL }, provide) => {
    await logInAs(page, await HttpStaff.logIn(baseURL as string));
    await provide(page);
  },
});

/** Gives the browser a session without the login form. */
export async function logInAs(page: Page, staff: HttpStaff): Promise<void> {
  await page.context().addCookies(staff.cookies.map((cookie) => ({ ...cookie, url: staff.url })));
}

async function seriousProblems(page: Page): Promise<string[]> {
  // Half-faded text would fail the contrast rule.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ playState, effect }) => playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** Fails on anything that axe calls serious or critical. */
export async function expectAccessible(page: Page): Promise<void> {
  // A toast can begin to fade while axe is looking, so a finding is checked a second time.
  if ((await seriousProblems(page)).length > 0) expect(await seriousProblems(page), page.url()).toEqual([]);
}

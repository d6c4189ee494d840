import type { Page } from '@playwright/test';

/** Saves the open form, and gives the record that the server answered with. */
export async function save(page: Page) {
  const saved = page.waitForResponse((reply) => ['POST', 'PUT'].includes(reply.request().method()));
  await page.getByRole('button', { name: '保存', exact: true }).click();
  return (await saved).json();
}

import { ADMIN_PASSWORD, expect, test } from './support';

test('serves the site, the admin and the API docs at the printed addresses', async ({ page }) => {
  const failures: string[] = [];
  page.on('response', (reply) => {
    if (reply.status() >= 404) failures.push(`${reply.status()} ${reply.url()}`);
  });

  await page.goto('/');
  await expect(page).toHaveURL(/\/zh-hans\/?$/);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

  await page.goto('/api/docs');
  await expect(page.getByRole('heading', { name: /^health/ })).toBeVisible();

  await page.goto('/admin/');
  await page.getByLabel('用户名').fill('admin');
  await page.getByLabel(/^密码/).fill(ADMIN_PASSWORD);
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await expect(
    page
      .getByRole('link', { name: /工单/ })
      .or(page.getByRole('menuitem', { name: /工单/ }))
      .first(),
  ).toBeVisible();

  expect(failures).toEqual([]);
});

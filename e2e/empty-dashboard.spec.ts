import { expect, expectAccessible, HttpStaff, logInAs, startProduct, test } from './support';

test('an empty installation’s dashboard starts with what is still to fill in', async ({ page }) => {
  const product = await startProduct('start');
  try {
    await logInAs(page, await HttpStaff.logIn(product.url));
    await page.goto(`${product.url}/admin/`);
    await expect(page.getByRole('main')).toContainText(/网站还需完善.*待指派/s);
    await expectAccessible(page);
  } finally {
    await product.stop();
  }
});

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { save } from './editor-steps';
import { expectLight, expectUsable, photo } from './portal-steps';
import { expect, expectAccessible, PHONE, test } from './support';

const PAGES = [
  '',
  '/products',
  '/products/1',
  '/solutions',
  '/download',
  '/after',
  '/about',
  '/contact',
  '/privacy',
  '/devices/register',
  '/report',
  '/portal/login',
];

/** Opens a page and waits until its scripts have taken it over. */
async function open(page: Page, path: string) {
  await page.goto(path);
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main')!).some((key) => key.startsWith('__react')),
  );
}

/** Makes the browser ask to save data, which switches prefetching off. */
async function saveData(page: Page) {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
}

async function fillEnquiry(page: Page, name: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Ms').check();
  await page.getByRole('textbox', { name: 'Company' }).fill('Enquiry Works');
  await page.getByRole('textbox', { name: 'Phone' }).fill('13900002222');
}

test('a product goes from the editor to a visitor, whose enquiry comes back', async ({
  adminPage: admin,
  browser,
  api,
}) => {
  test.slow();
  await admin.goto('/admin/product-displays/create');
  await admin.getByLabel('名称（中文）').fill('全程测试切割机');
  await admin.getByLabel('名称（英文）').fill('Journey Cutter');
  const { id } = await save(admin);
  await admin.getByLabel('拖入或选择封面图').setInputFiles(await photo('cover.jpg'));
  await admin.getByLabel('拖入或选择图片').setInputFiles(await photo('side.jpg'));
  await expect(admin.getByRole('img', { name: 'side.jpg' })).toBeVisible();
  await admin.getByRole('link', { name: '上传文件' }).click();
  await admin.getByRole('heading', { name: '上传文件' }).waitFor();
  const manual = { name: '切割机手册.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF manual') };
  await admin.locator('input[type=file]').setInputFiles(manual);
  const file = await save(admin);

  const visitor = await (await browser.newContext()).newPage();
  expect((await visitor.goto(`/zh-hans/products/${id}`))?.status()).toBe(404);
  await admin.goto(`/admin/product-displays/${id}/show`);
  await expect(admin.frameLocator('iframe').getByRole('heading', { name: '全程测试切割机' })).toBeVisible();
  await admin.getByRole('button', { name: '发布', exact: true }).click();
  await expect.poll(() => api.get(`/product-displays/${id}/`)).toMatchObject({ is_active: true });

  await open(visitor, '/zh-hans/products');
  await visitor.getByRole('searchbox').fill('全程测试');
  await expect(visitor.getByRole('main').getByRole('listitem')).toHaveCount(1);
  await visitor.getByRole('link', { name: '全程测试切割机' }).click();
  await expect(visitor).toHaveTitle('全程测试切割机 - 示例激光');
  await visitor.getByRole('button', { name: '第 2 张图片' }).click();
  await visitor.getByRole('button', { name: '查看大图' }).click();
  await expect(visitor.getByRole('dialog').getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectUsable(visitor);
  await visitor.keyboard.press('Escape');
  await expect(visitor.getByRole('button', { name: '查看大图' })).toBeFocused();

  await visitor.getByRole('link', { name: 'EN', exact: true }).click();
  await expect(visitor).toHaveTitle('Journey Cutter - Sample Laser');
  const started = visitor.waitForEvent('download');
  await visitor.getByRole('link', { name: `Download ${manual.name}` }).click();
  expect(await readFile(await (await started).path())).toEqual(manual.buffer);

  await visitor.getByRole('link', { name: 'Enquire about this product' }).click();
  await fillEnquiry(visitor, 'Journey Visitor');
  await visitor.getByRole('button', { name: 'Send' }).click();
  await expect(visitor.getByText('We need your consent')).toBeVisible();
  await visitor.getByRole('checkbox').check();
  await visitor.getByRole('button', { name: 'Send' }).click();
  await expect(visitor.getByText('We have your message')).toBeVisible();
  await expectUsable(visitor);
  await visitor.context().close();

  await admin.goto('/admin/contact-requests');
  await expect(admin.getByRole('row', { name: 'Journey Visitor' }).first()).toContainText('全程测试切割机');
  await api.delete(`/product-files/${file.id}/`);
  await api.delete(`/product-displays/${id}/`);
});

test('an editor rewrites a page and the company’s details', async ({ adminPage: page, api }) => {
  const about = (await api.get('/site-pages/')).find(({ name }) => name === 'about');
  const { phone } = await api.get('/site-settings/');
  await page.goto('/admin/site-pages/about');
  await page.getByRole('button', { name: '添加段落' }).click();
  const added = page.getByRole('group', { name: '段落 3' });
  await added.getByLabel('标题（中文）').fill('新的车间');
  await expect(page.getByText('尚未翻译')).toHaveCount(1);
  await expect(added.getByText('尚未翻译')).toBeVisible();
  await added.locator('input[type=file]').setInputFiles(await photo('hall.jpg'));
  await expect(added.getByRole('img')).toBeVisible();
  await page.getByLabel('拖动排序：段落 3').press('Space');
  await expect(page.getByText('第 3 位')).toBeAttached();
  await page.keyboard.press('ArrowUp');
  await expect(page.getByText('第 2 位')).toBeAttached();
  await page.keyboard.press('Space');
  await expect(page.getByRole('group', { name: '段落 2' }).getByLabel('标题（中文）')).toHaveValue(
    '新的车间',
  );
  await expectAccessible(page);
  const { sections } = await save(page);
  expect(sections).toMatchObject([
    about.sections[0],
    { title: '新的车间', picture: { width: 800 } },
    about.sections[1],
  ]);

  await page.goto('/admin/site-settings');
  await page.getByLabel('联系电话').fill('400-111-2222');
  await expectAccessible(page);
  await save(page);

  await page.goto('/en/about');
  await expect(page.getByRole('heading', { name: '新的车间' })).toBeVisible();
  await expect(page.getByRole('link', { name: '400-111-2222' })).toHaveAttribute('href', 'tel:4001112222');
  await api.put(`/site-pages/${about.id}/`, { sections: about.sections });
  await api.put('/site-settings/', { phone });
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('every page has its content, title and status', async ({ page }) => {
    for (const path of ['/zh-hans', '/en'].flatMap((prefix) => PAGES.map((each) => prefix + each))) {
      expect((await page.goto(path))?.status(), path).toBe(200);
      await expect(page).toHaveTitle(path.startsWith('/en') ? /^\w.* - Sample Laser$/ : /. - 示例激光$/);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    }
    expect((await page.goto('/en/nothing'))?.status()).toBe(404);
    await expect(page.getByText('Page not found: /en/nothing')).toBeVisible();
  });

  test('the menu and the search work', async ({ page }) => {
    await page.goto('/en');
    await page.locator('summary').click();
    await page.getByRole('navigation', { name: 'Menu' }).getByRole('link', { name: 'Products' }).click();
    await page.getByRole('searchbox').fill('FM-30');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);
  });
});

for (const [language, viewport] of [
  ['zh-hans', { width: 1440, height: 900 }],
  ['en', PHONE],
] as const) {
  test(`${language} at ${viewport.width} px: pages are accessible, light, silent and self-contained`, async ({
    page,
    baseURL,
  }) => {
    test.setTimeout(300_000);
    await page.setViewportSize(viewport);
    await saveData(page);
    const complaints: string[] = [];
    page.on('console', (message) => complaints.push(message.text()));
    page.on('request', (request) => {
      // A page arrives with its data. Only the login page asks for more: whether to offer WeChat.
      const asksForData = request.resourceType() === 'fetch' && !request.url().includes('wechat');
      if (!request.url().startsWith(`${baseURL}/`) || asksForData) complaints.push(request.url());
    });

    for (const path of PAGES) {
      await open(page, `/${language}${path}`);
      await expect(page.locator('head > title')).toHaveCount(1);
      await expectLight(page);
      await expectUsable(page);
    }
    expect(complaints).toEqual([]);

    await open(page, `/${language}/nothing`);
    await expectUsable(page);
  });
}

test('switching language keeps the page and its search, and drops a tag of the other language', async ({
  page,
}) => {
  await open(page, '/zh-hans/products?q=FM');
  await page.getByRole('link', { name: '打标', exact: true }).click();
  await expect(page.getByRole('link', { name: '打标', exact: true })).toHaveAttribute('aria-current', 'true');
  await page.getByRole('link', { name: 'EN', exact: true }).click();
  await expect(page).toHaveURL(/\/en\/products\?q=FM$/);
});

test('the language and the theme are remembered', async ({ page }) => {
  await open(page, '/en/about');
  const theme = page.getByRole('button', { name: 'Appearance' });
  await theme.hover();
  await expect(page.getByRole('tooltip')).toHaveText('Appearance: system');
  await theme.click();
  await theme.click();

  // With no bundle, only the inline script can have set the theme.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('/products');
  await expect(page).toHaveURL(/\/en\/products$/);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('an enquiry whose reply is lost keeps its text and is stored once', async ({ page, api }) => {
  const name = `Twice ${Date.now()}`;
  await open(page, '/en/contact');
  await fillEnquiry(page, name);
  await page.getByRole('checkbox').check();
  await page.route('**/contact-requests/', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('alert')).toContainText('Request failed');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('We have your message')).toBeVisible();
  expect((await api.get('/contact-requests/')).filter((request) => request.name === name)).toHaveLength(1);
});

test('a page that fails shows the error, and works on the next visit', async ({ page }) => {
  await open(page, '/en');
  const menu = page.getByRole('navigation', { name: 'Main' });
  await page.route('**/api/site/page/*', (route) => route.fulfill({ status: 500, body: 'broken' }));
  await menu.getByRole('link', { name: 'About Us' }).click();
  await expect(page).toHaveTitle('500 - Internal Server Error - Sample Laser');
  await expectAccessible(page);
  await page.unrouteAll();
  await menu.getByRole('link', { name: 'About Us' }).click();
  await expect(page).toHaveTitle('About Us - Sample Laser');
});

test('a new build loads on the next navigation', async ({ page }) => {
  await open(page, '/en');
  await page.route('**/builds/latest.json*', (route) => route.fulfill({ json: { id: 'newer' } }));
  const checked = page.waitForEvent('requestfinished', (request) => request.url().includes('latest.json'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await checked;
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'About Us' }).click();
  expect((await reloaded).url()).toMatch(/\/en\/about$/);
});

test('the next page’s code is ready before the click', async ({ page }) => {
  await open(page, '/en');
  const build = await page.request.get('/builds/latest.json').then((reply) => reply.json());
  const scripts = await page.request.get(`/builds/meta/${build.id}.json`).then((reply) => reply.json());
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
  await expect.poll(fetched).toEqual(expect.arrayContaining(scripts['pages/ContactPage']));
  expect(await fetched()).not.toContain(scripts['pages/portal/PortalRoutes'][0]);

  await page.context().setOffline(true);
  await page.getByRole('banner').getByRole('link', { name: 'Contact Us' }).click();
  await expect(page.getByRole('button', { name: 'Send' })).toBeEnabled();
});

test('a script that fails to load reloads the page once', async ({ page }) => {
  await open(page, '/en');
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  await page.route('**/assets/DownloadsPage-*', (route) => route.abort());
  const reloaded = page.waitForEvent('load');
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Downloads' }).click();
  await reloaded;
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  expect(loads).toBe(1);
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) MicroMessenger/8.0', viewport: PHONE });

  test('downloads say how to open a browser, and one toast shows at a time', async ({ page }) => {
    await page.goto('/zh-hans/download');
    await expect(page.getByText('在浏览器中打开')).toBeVisible();
    await page.getByRole('button', { name: '复制下载链接' }).first().click();
    await page.getByRole('button', { name: '复制 SHA-256' }).first().click();
    await expect(page.getByRole('region', { name: '通知' }).getByRole('listitem')).toHaveText(['已复制']);
  });
});

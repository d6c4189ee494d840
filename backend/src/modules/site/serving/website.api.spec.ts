import { createHash } from 'node:crypto';
import supertest from 'supertest';
import { addPicture, makeFile, makeProduct } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { useTestApp } from '../../../../test/test-app';
import { SYSTEM } from '../../../common/access';
import { sql } from '../../../common/records';
import { SitePagesService } from '../pages/site-pages.service';

const t = useTestApp({ env: { LOG_LEVEL: 'silent' } });

const visit = (path: string, headers = {}) =>
  supertest(t.origin)
    .get(path)
    .set({ Host: 'www.example.com', ...headers })
    .buffer();
const html = async (path: string) => (await visit(path)).text;
const settings = (fields: object) => bodyOf(t.admin.put('/site-settings/', fields));
const published = (fields: object = {}) => makeProduct(t, { is_active: true, ...fields });
const titleOf = (text: string) => /<title>(.*?)<\/title>/.exec(text)?.[1];

beforeAll(() => settings({ shortName: '测试激光', shortName_en: 'Test Laser' }));
afterEach(() => jest.restoreAllMocks());

describe('pages', () => {
  it.each([
    ['/zh-hans', 200, '首页 - 测试激光'],
    ['/en/', 200, 'Home - Test Laser'],
    ['/zh-hans/about', 200, '关于我们 - 测试激光'],
    ['/en/after', 200, 'Support - Test Laser'],
    ['/en/contact?product=999', 200, 'Contact Us - Test Laser'],
    ['/en/download', 200, 'Product Downloads - Test Laser'],
    ['/en/solutions', 200, 'Solutions - Test Laser'],
    ['/en/privacy', 200, 'Privacy Notice - Test Laser'],
    ['/en/products/', 200, 'Product List - Test Laser'],
    [`/en/products?q=%00${'长'.repeat(200)}&tag=%ff&page=x`, 200, 'Product List - Test Laser'],
    ['/en/devices/register', 200, 'Device Registration - Test Laser'],
    ['/en/products?page=9', 404, '404 - Page Not Found - Test Laser'],
    ['/en/products/999', 404, '404 - Page Not Found - Test Laser'],
    ['/en/products/99999999999', 404, '404 - Page Not Found - Test Laser'],
    ['/zh-hans/nothing', 404, '404 - 页面未找到 - 测试激光'],
  ])('%s answers %i with its title', async (path, status, title) => {
    const reply = await visit(path.replace(/长/g, encodeURIComponent));
    expect([reply.status, titleOf(reply.text)]).toEqual([status, title]);
  });

  it('describes a product to search engines, under one address', async () => {
    const product = await published({ name_en: 'Marker', description: '说明', price: 12.5 });
    const { url } = await addPicture(t, 'thumbnails', product);
    const page = await html(`/en/products/${product.id}/any/slug`);
    const address = `http://www.example.com/en/products/${product.id}`;
    expect(page).toContain('<html lang="en"');
    expect(page.split('</head>')[0]).toContain(`<link rel="canonical" href="${address}"/>`);
    expect(page).toContain(`hrefLang="zh-Hans" href="${address.replace('/en/', '/zh-hans/')}"`);
    expect(page).toContain(`property="og:image" content="http://www.example.com${url}?size=1280"`);
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(page)![1]!)).toMatchObject({
      '@type': 'Product',
      name: 'Marker',
      description: '说明',
      offers: { price: 12.5 },
    });
  });

  it('keeps an editor’s text as text', async () => {
    const name = '</script><script>alert(1)</script><!--state--> $& {{x}} $t(nav.home)';
    const product = await published({
      name,
      description: name,
      tags: ['<b>'],
      panels: { sections: [7, { type: 'specs', rows: 1 }] },
    });
    await makeFile(t, { name, is_active: true, products: [product.id] });
    const reply = await visit(`/en/products/${product.id}`);
    expect(reply.status).toBe(200);
    expect(reply.text).not.toMatch(/<script>alert|<b>/);
    expect(reply.text).toMatch(/aria-label="Download [^"]* \$&amp; \{\{x\}\} \$t\(nav\.home\)"/);
    const state = JSON.parse(/id="page-state">(.*?)<\/script>/.exec(reply.text)![1]!);
    expect(state.data.map(([, data]) => data.name)).toContain(name);
  });

  it('allows its one inline script and no other', async () => {
    const reply = await visit('/en/contact');
    const scripts = [...reply.text.matchAll(/<script>(.*?)<\/script>/gs)];
    expect(scripts).toHaveLength(1);
    const hash = createHash('sha256').update(scripts[0]![1]!).digest('base64');
    expect(reply.get('Content-Security-Policy')).toContain(`script-src 'self' 'sha256-${hash}'`);
  });

  it('links the registration records once they are set', async () => {
    expect(await html('/en')).not.toContain('href="https://beian');
    await settings({ icp: '粤ICP备1号', police: '粤公网安备44030002000001号' });
    const page = await html('/en');
    expect(page).toMatch(/href="https:\/\/beian.miit.gov.cn\/"[^>]*>粤ICP备1号/);
    expect(page).toContain('href="https://beian.mps.gov.cn/#/query/webSearch?code=44030002000001"');
  });

  it.each(['/en/portal', '/en/track/secret', '/en/report/secret', '/en/preview/products/1'])(
    'keeps %s private',
    async (path) => {
      const reply = await visit(path);
      expect(reply.get('Cache-Control')).toBe('no-store');
      expect(reply.text).toContain('content="noindex, nofollow"');
      expect(reply.text).not.toContain('rel="canonical"');
    },
  );

  it('shows the error page with a true status when content cannot be read, and recovers', async () => {
    jest.spyOn(t.app.get(SitePagesService), 'getPublic').mockRejectedValue(new Error('Planted by a test'));
    const reply = await visit('/en/about?failing');
    expect([reply.status, titleOf(reply.text)]).toEqual([500, '500 - Internal Server Error - Test Laser']);
    jest.restoreAllMocks();
    expect((await visit('/en/about?failing')).status).toBe(200);
  });

  it('answers 503 while the database is away', async () => {
    jest.spyOn(t.db, 'rows').mockRejectedValue(new Error('Planted by a test'));
    const reply = await visit('/en');
    expect([reply.status, reply.get('Retry-After'), titleOf(reply.text)]).toEqual([
      503,
      '5',
      '503 - Service Unavailable',
    ]);
  });
});

describe('the page cache', () => {
  it('renders once for everyone, whatever their cookies', async () => {
    const reads = jest.spyOn(t.app.get(SitePagesService), 'getPublic');
    const path = '/en/about?shared';
    const replies = await Promise.all([visit(path), visit(path, { Cookie: 'color_mode=dark' })]);
    replies.push(
      await visit(path, { 'Accept-Encoding': 'br' }),
      await visit(path, { 'Accept-Encoding': 'identity' }),
    );
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(replies.map((reply) => reply.get('Content-Encoding'))).toEqual(['gzip', 'gzip', 'br', undefined]);
    expect((await visit(path, { 'If-None-Match': replies[0].get('ETag') })).status).toBe(304);
    expect(reads).toHaveBeenCalledTimes(1);
  });

  it('answers while a long write, such as an import, is under way', async () => {
    const page = await html('/en/about');
    expect(await t.db.transaction(SYSTEM, () => html('/en/about'))).toBe(page);
  });

  it('never gives one visitor the host that another named', async () => {
    await visit('/en/solutions', { Host: 'other.example' });
    expect(await html('/en/solutions')).not.toContain('other.example');
    expect((await visit('/en/sitemap.xml', { Host: 'a"<b' })).text).not.toContain('a"<b');
  });

  it('shows each kind of edit on the next request', async () => {
    const product = await published();
    const path = `/zh-hans/products/${product.id}`;
    await visit(path);
    const { url } = await addPicture(t, 'previews', product);
    expect(await html(path)).toContain(url);
    const file = await makeFile(t, { name: '新手册', is_active: true, products: [product.id] });
    expect(await html(path)).toContain('新手册');
    await t.admin.put(`/product-files/${file.id}/`, { products: [] });
    expect(await html(path)).not.toContain('新手册');
    await t.admin.put(`/product-displays/${product.id}/`, { is_active: false });
    expect((await visit(path)).status).toBe(404);
  });

  it('sees a change that this process did not make', async () => {
    await visit('/en/about');
    await t.db.rows(sql`UPDATE site_pages SET title_en = 'Changed elsewhere' WHERE name = 'about'`);
    expect(await html('/en/about')).toContain('Changed elsewhere');
  });
});

describe('addresses with no language', () => {
  it.each([
    ['/', {}, '/zh-hans'],
    ['/', { 'Accept-Language': 'fr, en-GB;q=0.8, zh-CN;q=0.5' }, '/en'],
    ['/', { 'Accept-Language': 'zh-TW, en' }, '/zh-hans'],
    ['/', { 'Accept-Language': 'zh-CN', Cookie: 'i18n_redirected=en' }, '/en'],
    ['/', { 'Accept-Language': 'constructor', Cookie: 'i18n_redirected=//example.com' }, '/zh-hans'],
    ['/products/3?a=1', { 'Accept-Language': 'en' }, '/en/products/3?a=1'],
    ['//example.com/x', {}, '/zh-hans//example.com/x'],
    ['/sitemap.xml', {}, '/zh-hans/sitemap.xml'],
    ['/en/register?serial=A1', { Cookie: 'i18n_redirected=zh-hans' }, '/en/devices/register?serial=A1'],
  ])('%s with %j leads to %s', async (path, headers, target) => {
    expect((await visit(path, headers)).get('Location')).toBe(target);
  });

  it('fall back to the configured language', async () => {
    await settings({ defaultLocale: 'en' });
    expect((await visit('/', { 'Accept-Language': 'fr' })).get('Location')).toBe('/en');
  });

  it.each(['/assets/gone.js', '/favicon.ico', '/index.html'])('%s is simply not found', async (path) => {
    expect((await visit(path)).status).toBe(404);
  });
});

it('serves the build that its pages name, compressed and for good', async () => {
  const page = await html('/en');
  expect(page).toContain(`"build":"${(await visit('/builds/latest.json?1')).body.id}"`);
  const script = await visit(/src="(\/assets\/.*?)"/.exec(page)![1]!, { 'Accept-Encoding': 'gzip, br' });
  expect(script.headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});

it('names a page’s own scripts in its HTML, and every page’s in the build’s list', async () => {
  const { id } = (await visit('/builds/latest.json')).body;
  const { body: scripts } = await visit(`/builds/meta/${id}.json`);
  const named = [...(await html('/en/track/x')).matchAll(/modulepreload.*?href="(.*?)"/g)];
  expect(named.map(([, url]) => url)).toEqual(expect.arrayContaining(scripts['pages/portal/TrackPage']));
  expect((await visit('/builds/meta/older.json')).status).toBe(404);
});

it('lists published pages for crawlers, unless the site is not to be indexed', async () => {
  const [shown, hidden] = [await published(), await makeProduct(t, { is_active: false })];
  await settings({ trailingSlash: true });
  const sitemap = await html('/en/sitemap.xml');
  expect(sitemap).toContain(`<loc>http://www.example.com/en/products/${shown.id}/</loc>`);
  expect(sitemap).not.toContain(`/products/${hidden.id}/`);
  for (const [, path] of sitemap.matchAll(/<loc>http:\/\/www.example.com(.*?)<\/loc>/g)) {
    expect(await html(path!)).toContain(`<link rel="canonical" href="http://www.example.com${path}"/>`);
  }
  expect(await html('/robots.txt')).toContain('Sitemap: http://www.example.com/zh-hans/sitemap.xml');

  await settings({ indexable: false });
  expect(await html('/en/sitemap.xml')).not.toContain('<loc>');
  expect(await html('/robots.txt')).not.toContain('Sitemap');
  expect(await html('/en/about')).toContain('content="noindex, nofollow"');
});

import { WechatMock } from '../backend/test/wechat-mock';
import { expectUsable, logInAsCustomer } from './portal-steps';
import { expect, HttpStaff, PHONE, startProduct, test } from './support';

test.use({ viewport: PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 14) Mobile MicroMessenger/8.0.50' });

const wechat = new WechatMock();
let product: Awaited<ReturnType<typeof startProduct>>;

test.beforeAll(async () => {
  await wechat.start();
  product = await startProduct('start', { ...wechat.env(), PUBLIC_URL: 'https://service.example.com' });
});

test.afterAll(async () => {
  await product.stop();
  wechat.stop();
});

test('inside WeChat a customer binds once, and then logs in with one tap', async ({ page }) => {
  const customer = await (await HttpStaff.logIn(product.url)).createCustomer();

  /** Plays WeChat's part. The button is not clicked, since it leads to WeChat's real servers. */
  async function tripToWechat(approve = true) {
    const button = new URL(
      (await page.getByRole('link', { name: '微信登录' }).getAttribute('href')) as string,
    );
    const reply = await page.request.get(product.url + button.pathname + button.search, { maxRedirects: 0 });
    const asked = new URL(reply.headers().location as string).searchParams;
    const code = approve ? wechat.loginCode('official_account', { openid: 'operator' }) : '';
    const callback = `${product.url}${new URL(asked.get('redirect_uri') as string).pathname}?code=${code}&state=${asked.get('state')}`;
    await page.goto(callback);
    return callback;
  }

  await page.goto(`${product.url}/zh-hans/portal/profile`);
  await tripToWechat(false);
  await expect(page.getByRole('alert')).toHaveText('您没有在微信中同意登录。');

  await page.goto(await tripToWechat());
  await expect(page.getByRole('heading', { name: '绑定微信' })).toBeVisible();
  await expectUsable(page);
  await logInAsCustomer(page, customer, '绑定并登录');
  await expect(page.getByText('已绑定')).toBeVisible();
  await expect(page.getByLabel('当前授权码')).toBeHidden();

  await page.getByRole('button', { name: '退出登录' }).click();
  await tripToWechat();
  await expect(page.getByRole('heading', { name: '我的工单' })).toBeVisible();

  await page.goto(`${product.url}/zh-hans/portal/profile`);
  await page.getByRole('button', { name: '解除微信绑定' }).click();
  await page.getByRole('button', { name: '确定解绑' }).click();
  await expect(page.getByText('已绑定')).toBeHidden();
});

import type { Page } from '@playwright/test';
import { expect, expectAccessible, logInAs, PHONE, test } from './support';

// Far from the business's zone, which is the one that must be shown.
test.use({ viewport: PHONE, timezoneId: 'America/New_York' });

async function sign(page: Page) {
  await page.getByRole('button', { name: '请客户签字' }).click();
  await expect(page.getByRole('dialog')).not.toContainText('内部标记');
  await expect(page.getByRole('dialog')).toContainText('先换的镜片、电源模块');
  const box = (await page.locator('canvas').boundingBox())!;
  await page.mouse.move(box.x + 30, box.y + 50);
  await page.mouse.down();
  await page.mouse.move(box.x + 200, box.y + 150, { steps: 5 });
  await page.mouse.up();
  await page.getByRole('button', { name: '确定' }).click();
}

test('an engineer finishes a job through a lost signal and a reload, and prints its report', async ({
  page,
  api,
}) => {
  test.slow();
  const { user, staff } = await api.createStaff(['engineer']);
  const order = await api.createOrder({
    served_by_ids: [user.id],
    status: 'processing',
    company_name: '签字时的公司',
    visit_at: '2030-03-01T01:30:00Z',
    phone_number: '0755-86001234 转 801',
    internal_notes: '内部标记',
  });
  await api.post('/aftersales-order-parts/', { after_sales_order: order.id, name: '先换的镜片' });
  await logInAs(page, staff);

  const ready = page.waitForResponse('**/service_report/');
  await page.goto('/admin/my-jobs');
  await ready;
  await expect(page.getByText(/3月1日.*09:30/)).toBeVisible();
  await expect(page.getByRole('link', { name: '致电' })).toHaveAttribute('href', 'tel:075586001234');
  await expectAccessible(page);
  await page.context().setOffline(true);
  await page.getByRole('link', { name: '完工登记' }).click();
  await expect(page.getByText('网络已断开')).toBeVisible();

  await page.getByLabel('服务内容').fill('内部标记：拆机检查');
  await page.getByRole('button', { name: '添加配件' }).click();
  await page.getByLabel('配件名称').fill('电源模块');
  await page.getByLabel('新件序列号').fill('PS-2647');
  await page.getByLabel('内部报告').fill('内部标记：批次问题');
  await sign(page);
  await page.getByLabel('给客户的说明').fill('已更换电源模块');
  await expect(page.getByRole('img', { name: '客户签字' })).toBeHidden();
  await sign(page);
  await expectAccessible(page);

  await page.context().setOffline(false);
  await page.route('**/finish/', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByText('无法连接服务器')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('新件序列号')).toHaveValue('PS-2647');
  await expect(page.getByRole('img', { name: '客户签字' })).toBeVisible();
  await page.getByRole('button', { name: '提交' }).click();
  await expect(page.getByText('没有待办任务')).toBeVisible();
  expect(await api.get(`/aftersales-orders/${order.id}/reports/`)).toMatchObject([{ is_signed: true }]);

  await api.post('/aftersales-order-parts/', { after_sales_order: order.id, name: '后补的风扇' });
  await api.put(`/aftersales-orders/${order.id}/`, { company_name: '改名后的公司' });
  await page.goto(`/admin/aftersales-orders/${order.id}/report`);
  await expect(page.getByRole('img', { name: '客户签字' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(
    /签字时的公司.*已完成.*PS-2647.*已更换电源模块.*客户签字.*改名后的公司.*后补的风扇.*客户签字/s,
  );
  await expect(page.getByRole('main')).not.toContainText('内部标记');
  await expectAccessible(page);
});

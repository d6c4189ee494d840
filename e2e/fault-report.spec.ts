import { expectLight, expectUsable, labelledMachine, panel, photo } from './portal-steps';
import { expect, logInAs, PHONE, test } from './support';

test.use({ viewport: PHONE });

test('from scanning a label, through a reply, the visit and the signature, to the rating', async ({
  page,
  browser,
  api,
}) => {
  test.slow();
  const { customer, device, labelPath } = await labelledMachine(api);
  const { user, staff } = await api.createStaff(['engineer']);
  const engineer = await browser.newPage({ viewport: PHONE });
  await logInAs(engineer, staff);

  await test.step('an operator scans the label and reports with a photo', async () => {
    await page.goto(labelPath);
    await expect(page.getByText(device.serial_number)).toBeVisible();
    await page.getByLabel('故障描述').fill('切割头报警 E12');
    await page.getByLabel('照片或视频').setInputFiles(await photo());
    await page.getByLabel('联系人').fill('夜班操作员');
    await page.getByLabel('手机号').fill('13700000001');
    await page.getByRole('checkbox', { name: '隐私' }).check();
    await expectUsable(page);
    await page.getByRole('button', { name: '提交' }).click();
    await expect(page.getByRole('img', { name: '报警界面.jpg' })).toHaveJSProperty('naturalWidth', 320);
  });
  const [order] = await api.get(`/aftersales-orders/?customer=${customer.id}`);
  await api.put(`/aftersales-orders/${order.id}/`, {
    served_by_ids: [user.id],
    status: 'processing',
    visit_at: '2099-03-01T01:30:00Z',
  });
  await api.post('/aftersales-order-logistics/', {
    after_sales_order: order.id,
    type: 'outbound',
    tracking_number: 'SF123456',
  });

  await test.step('staff see the photo and reply', async () => {
    await engineer.goto(`/admin/aftersales-orders/${order.id}/show`);
    await expect(engineer.getByRole('img', { name: '报警界面.jpg' }).first()).toBeVisible();
    await engineer.getByRole('button', { name: '回复客户' }).click();
    await engineer.getByLabel('留言内容').fill('请先停机，我们上门处理。');
    await engineer.getByRole('button', { name: '发送给客户' }).click();
    await expect(engineer.getByLabel('留言内容')).toHaveValue('');
  });

  await test.step('the operator finds the private link again by the label', async () => {
    await page.goto(labelPath);
    await page.getByRole('link', { name: order.order_number }).click();
    await expect(panel(page, '留言')).toContainText('请先停机，我们上门处理。');
    await expect(page.getByText('预约上门 2099-03-01 09:30')).toBeVisible();
    await expectUsable(page);
  });

  await test.step('the engineer finishes the job, and the operator signs', async () => {
    await engineer.goto('/admin/my-jobs');
    await engineer.getByRole('link', { name: '完工登记' }).click();
    await engineer.getByLabel('服务内容').fill('INTERNAL');
    await engineer.getByRole('button', { name: '添加配件' }).click();
    await engineer.getByLabel('配件名称').fill('保护镜片');
    await engineer.getByLabel('给客户的说明').fill('已更换保护镜片，试切正常。');
    await engineer.getByRole('button', { name: '请客户签字' }).click();
    const pad = engineer.getByRole('img', { name: '请在框内签字' });
    await pad.dragTo(pad, { sourcePosition: { x: 40, y: 60 }, targetPosition: { x: 240, y: 150 }, steps: 8 });
    await engineer
      .getByRole('dialog')
      .getByRole('button', { name: /确[定认]/ })
      .click();
    await engineer.getByRole('button', { name: '提交' }).click();
    await expect(engineer.getByText('完工登记已提交')).toBeVisible();
    expect(await api.get(`/aftersales-orders/${order.id}/reports/`)).toMatchObject([
      { signer: '夜班操作员' },
    ]);
  });

  await test.step('the operator reads the result, learns nothing of the owner, and rates', async () => {
    await page.reload();
    await expect(panel(page, '处理结果')).toContainText('已更换保护镜片，试切正常。');
    await expectLight(page);
    for (const hidden of [
      customer.company_name,
      customer.phone_number,
      customer.address,
      'SF123456',
      'INTERNAL',
    ])
      expect(await page.content()).not.toContain(hidden);
    await page.getByRole('radio', { name: '5 星' }).check();
    await page.getByRole('button', { name: '提交评价' }).click();
    await expect(panel(page, '感谢您的评价')).toBeVisible();
  });

  await test.step('the same label takes staff to the machine’s whole story', async () => {
    await engineer.goto(labelPath);
    await engineer.waitForURL(`**/admin/devices/${device.id}/show`);
    for (const told of [order.order_number, '切割头报警 E12', '保护镜片', 'SF123456', '评分 5 / 5'])
      await expect(engineer.getByRole('main')).toContainText(told);
  });
  await engineer.close();
});

test('a stranger reports from the Support page, once they have consented', async ({ page, api }) => {
  await page.goto('/en/after');
  await page.getByRole('main').locator('a[href="/en/report"]').first().click();
  await page.getByLabel('What happened').fill('The chiller leaks');
  await page.getByLabel('Contact name').fill('Sample operator');
  await page.getByLabel('Phone number').fill('13700000002');
  await page.getByRole('textbox', { name: 'Company' }).fill('Sample Works');
  await page
    .getByLabel('Other file')
    .setInputFiles({ name: 'empty.log', mimeType: 'text/plain', buffer: Buffer.of() });
  await expect(page.getByRole('alert')).toHaveText('“empty.log” is empty.');
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByRole('checkbox', { name: 'privacy' })).toHaveAttribute('aria-invalid', 'true');
  await expectUsable(page);

  await page.getByRole('checkbox', { name: 'privacy' }).check();
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(panel(page, 'Request')).toContainText('The chiller leaks');
  const [order] = await api.get('/aftersales-orders/?q=13700000002');
  expect(order).toMatchObject({ source: 'website', company_name: 'Sample Works', customer: null });

  await page.goto(page.url().slice(0, -1));
  await expect(page.getByText('This link is not valid')).toBeVisible();
});

test('a label that is not valid still lets its reader report', async ({ page }) => {
  await page.goto('/zh-hans/report/AAAAAAAAAAAAAAAAAAAAAA');
  await expect(page.getByText('这张标签已失效')).toBeVisible();
  await expect(page.getByRole('textbox', { name: '公司' })).toBeEditable();
});

test('staff copy the private link for a reporter who lost it', async ({ adminPage: page, api }) => {
  const fault = { contact_name: '丢了链接', phone_number: '13800138000', details: '不出光' };
  const reply = await page.request.post('/api/fault-reports/', { data: fault });
  const { order_number, token } = await reply.json();
  const [{ id }] = await api.get(`/aftersales-orders/?q=${order_number}`);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/admin/aftersales-orders/${id}/show`);
  await page.getByRole('button', { name: '获取专属链接' }).click();
  await page.getByText(`/track/${token}`).getByRole('button', { name: '复制' }).click();
  expect(await api.get(`/audit-log/?action=view_private_link&record_id=${id}`)).toHaveLength(1);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`/track/${token}`);
  await page.goto(await copied());
  await expect(page.getByText(order_number).first()).toBeVisible();
});

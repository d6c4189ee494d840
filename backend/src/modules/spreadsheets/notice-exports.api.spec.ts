import { useNoticeApp } from '../../../test/notice-factories';
import { exportedRows } from '../../../test/sheet-factories';

const { t, makeChannel, settingsOf, announce, runJobs } = useNoticeApp();

it('exports channels and their deliveries to superusers, with no URL or secret', async () => {
  await makeChannel('dingtalk', { name: '售后群' });
  await announce();
  await runJobs();
  const channels = await exportedRows(t.admin, 'notice-channels');
  const deliveries = await exportedRows(t.admin, 'notice-deliveries');
  expect(channels).toMatchObject([{ 名称: '售后群', 事件: 'order.status_changed' }]);
  expect(deliveries).toMatchObject([{ 渠道: '售后群', 标题: '工单已完成', 尝试次数: '1' }]);
  for (const setting of Object.values(settingsOf('dingtalk')))
    expect(JSON.stringify([channels, deliveries])).not.toContain(setting);
  await (await t.staff('service_manager')).get('/notice-deliveries/export/').expect(403);
});

import { useNoticeApp } from '../../../test/notice-factories';

const { t, services, makeChannel, runJobs, deliveries } = useNoticeApp();

it('announces a contact request to those who may read it, and forgets it with the request', async () => {
  await makeChannel('webhook', { events: ['contact_request.created'] });
  const [sales, engineer] = [await t.staff('sales'), await t.staff('engineer')];
  const fields = {
    name: '测试访客',
    gender: 'female',
    company_name: '测试公司',
    phone: '13900000000',
    desired_contact: 'phone',
  };
  const { id } = await t.visitor.create('/contact-requests/', { ...fields, description: '请报价' });
  await runJobs();
  expect(await sales.read('/notices/')).toMatchObject([
    { title: '新的联系请求：测试公司', body: '测试访客 13900000000\n请报价' },
  ]);
  expect(await engineer.read('/notices/')).toEqual([]);
  expect(services.accepted).toMatchObject([{ body: { data: { contact_request: { id, ...fields } } } }]);
  await sales.delete(`/contact-requests/${id}/`).expect(200);
  expect([await sales.read('/notices/'), await deliveries()]).toEqual([[], []]);
});

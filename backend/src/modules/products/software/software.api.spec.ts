import { buySeats, makeSoftware } from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { sql } from '../../../common/records';

const t = useTestApp();

it('creates, changes, reads, lists and deletes a software', async () => {
  const made = await makeSoftware(t, { name: '切割控制', encryption: 'aes no.1' });
  expect(made).toMatchObject({ name: '切割控制', version: '1.0', description: '', is_active: true });

  const changed = await bodyOf(t.admin.put(`/product-software/${made.id}/`, { ...made, version: '1.1' }));
  expect(changed).toEqual({ ...made, version: '1.1', revision: 2 });
  expect(await t.admin.read(`/product-software/${made.id}/`)).toEqual(changed);
  expect(await t.admin.read('/product-software/', { q: 'qgkz', encryption: 'aes no.1' })).toEqual([changed]);

  await t.admin.delete(`/product-software/${made.id}/`).expect(200, { id: made.id });
  await t.admin.get(`/product-software/${made.id}/`).expect(404);
});

it('needs a name, a version and a known scheme', async () => {
  const { errors } = await bodyOf(t.admin.post('/product-software/', { encryption: 'rot13' }), 400);
  expect(Object.keys(errors).sort()).toEqual(['encryption', 'name', 'version']);
});

it('shows each software’s own secret to a superuser alone, and stores it nowhere in the clear', async () => {
  const [first, second] = [await makeSoftware(t), await makeSoftware(t)];
  const { secret } = await t.admin.read(`/product-software/${first.id}/secret/`);
  expect(secret).toHaveLength(32);
  expect(await t.admin.read(`/product-software/${second.id}/secret/`)).not.toEqual({ secret });
  await (await t.staff('editor')).get(`/product-software/${first.id}/secret/`).expect(403);

  await t.admin.put(`/product-software/${first.id}/`, { secret: 'chosen' }).expect(200);
  expect(await t.admin.read(`/product-software/${first.id}/secret/`)).toEqual({ secret });
  const stored = await t.db.rows(
    sql`SELECT s::text FROM product_software s UNION ALL SELECT a::text FROM audit_log a`,
  );
  expect(JSON.stringify(stored)).toContain('view_secret');
  expect(JSON.stringify([stored, await t.admin.read('/product-software/')])).not.toContain(secret);
});

it('keeps a software that has been bought', async () => {
  const software = await makeSoftware(t);
  await buySeats(t, await makeCustomer(t), software);
  expect((await bodyOf(t.admin.delete(`/product-software/${software.id}/`), 409)).code).toBe('record.in_use');
});

it('gives names to every role', async () => {
  const { id, name } = await makeSoftware(t, { is_active: false });
  const engineer = await t.staff('engineer');
  expect(await engineer.read('/product-software/names/', { id })).toEqual([
    { id, name, version: '1.0', is_active: false },
  ]);
  await engineer.get('/product-software/').expect(403);
});

it('names only active software to visitors', async () => {
  const [active, retired] = [await makeSoftware(t), await makeSoftware(t, { is_active: false })];
  expect(await t.visitor.read('/product-software/list_public/', { id: [active.id, retired.id] })).toEqual([
    { id: active.id, name: active.name, version: '1.0', is_active: true },
  ]);
});

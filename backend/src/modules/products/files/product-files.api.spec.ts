import {
  buySeats,
  download,
  makeFile,
  makeProduct,
  makeSoftware,
  sendForm,
  storedKeys,
} from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { makeCustomer } from '../../../../test/factories';
import { useTestApp } from '../../../../test/test-app';
import { HOUR, MINUTE } from '../../../common/clock';
import { Downloads } from './downloads.service';

const t = useTestApp();

function change({ id }: { id: number }, fields: object, content?: string) {
  return bodyOf(
    sendForm(
      t.admin,
      'put',
      `/product-files/${id}/`,
      fields,
      content ? { file: ['new.zip', Buffer.from(content)] } : {},
    ),
  );
}

async function ownerOf(software: { id: number }, quantity = 1) {
  const customer = await makeCustomer(t);
  await buySeats(t, customer, software, quantity);
  return t.customer(customer);
}

it('reads the word null in a form as no software, as Swagger UI sends it, but as text in a name', async () => {
  const file = await makeFile(t, { software: (await makeSoftware(t)).id });
  expect(await change(file, { software: 'null', name: 'null' })).toMatchObject({
    software: null,
    name: 'null',
  });
});

it('takes a form with repeated fields, and lists the file for staff and visitors', async () => {
  const [product, software] = [await makeProduct(t), await makeSoftware(t)];
  const fields = {
    name: '安装包',
    name_en: 'Installer',
    version: '2.1',
    tags: ['软件', 'Windows'],
    products: [product.id],
    software: software.id,
  };
  const made = await makeFile(t, fields);
  expect(made).toMatchObject({
    ...fields,
    size: 9,
    file_name: 'setup.zip',
    is_active: true,
    untranslated: true,
  });
  expect(await t.admin.read('/product-files/', { product: product.id, tag: 'Windows' })).toEqual([made]);

  const shown = await t.visitor.read(`/vp/product-files/${made.id}/`, { lang: 'en' });
  expect(shown).toMatchObject({ name: 'Installer', tags: fields.tags, url: made.url, sha256: made.sha256 });
  expect(await t.visitor.read('/vp/product-files/', { product: product.id, lang: 'en' })).toEqual([shown]);
});

it('changes only what a form or JSON names', async () => {
  const made = await makeFile(t, {
    version: '1',
    tags: ['a'],
    products: [(await makeProduct(t)).id],
    software: (await makeSoftware(t)).id,
  });
  t.clock.advance(HOUR);
  expect(await bodyOf(t.admin.put(`/product-files/${made.id}/`, made))).toEqual(made);

  const changed = await change(made, { tags: '', products: '', software: '' });
  expect(changed).toMatchObject({
    version: '1',
    tags: [],
    products: [],
    software: null,
    url: made.url,
    revision: 2,
    published_at: made.published_at,
  });
  expect(new Date(changed.updated_at)).toEqual(t.clock.now());
});

it('replaces and deletes content for good, but not for a stale edit', async () => {
  const before = await storedKeys(t);
  const made = await makeFile(t);
  const replaced = await change(made, {}, 'second');
  expect(replaced).toMatchObject({ name: 'new.zip', size: 6 });
  await sendForm(
    t.admin,
    'put',
    `/product-files/${made.id}/`,
    { revision: 1 },
    { file: ['c.zip', Buffer.from('third')] },
  ).expect(409);
  await download(t.admin, made.url).expect(404);
  expect(String((await download(t.visitor, replaced.url)).body)).toBe('second');
  expect(await storedKeys(t)).toHaveLength(before.length + 1);

  await t.admin.delete(`/product-files/${made.id}/`).expect(200, { id: made.id });
  await download(t.admin, replaced.url).expect(404);
  expect(await storedKeys(t)).toEqual(before);
});

it('hides an inactive file at every URL it ever had', async () => {
  const software = await makeSoftware(t);
  const owner = await ownerOf(software);
  const first = await makeFile(t, { software: software.id });
  const second = await change(first, { customers_only: true }, 'second');
  const [signed] = await owner.read('/cust-downloads/');
  const { etag } = (await download(t.visitor, signed.url).expect(200)).headers;

  await change(first, { is_active: false, customers_only: false });
  for (const url of [
    first.url,
    second.url,
    signed.url,
    `${second.url}/`,
    `${second.url}?size=160`,
    `/api/vp/product-files/${first.id}/`,
  ]) {
    for (const caller of [t.visitor, owner])
      await download(caller, url).set({ Range: 'bytes=0-1', 'If-None-Match': etag }).expect(404);
  }
  expect(await t.visitor.read('/vp/product-files/', { id: first.id })).toEqual([]);
  expect(await owner.read('/cust-downloads/')).toEqual([]);
  await download(await t.staff('editor'), second.url).expect(200);
});

it('gives a file for customers to its software’s owners, by a link that expires', async () => {
  const software = await makeSoftware(t);
  const kept = await makeFile(t, { software: software.id, customers_only: true });
  const other = await makeFile(t, { software: (await makeSoftware(t)).id, customers_only: true });
  await t.visitor.get(`/vp/product-files/${kept.id}/`).expect(404);
  await download(t.visitor, kept.url).expect(404);
  expect(await (await ownerOf(software, 0)).read('/cust-downloads/')).toEqual([]);

  const mine = await (await ownerOf(software)).read('/cust-downloads/');
  expect(mine).toMatchObject([{ id: kept.id, software_name: software.name }]);
  const [{ url }] = mine;
  await download(t.visitor, url.replace(kept.url, other.url)).expect(404);
  await download(t.visitor, url.replace('token=', 'token=1')).expect(404);
  t.clock.advance(29 * MINUTE);
  await download(t.visitor, url).expect(200).expect('Cache-Control', 'private, no-cache');
  t.clock.advance(32 * MINUTE);
  expect((await bodyOf(t.visitor.get(url.replace('/api', '')), 403)).code).toBe('media.link_expired');
});

it('takes the last published file as a software’s newest', async () => {
  const { id: software } = await makeSoftware(t);
  const newest = () => t.app.get(Downloads).newestFor(software, 'en');
  const draft = await makeFile(t, { software, is_active: false, customers_only: true });
  expect(await newest()).toBeUndefined();

  const released = await makeFile(t, { software });
  t.clock.advance(MINUTE);
  expect(await newest()).toMatchObject({ id: released.id, url: released.url });
  await change(draft, { is_active: true });
  t.clock.advance(MINUTE);
  await change(released, { description: '只改了说明' });
  const update = await newest();
  expect(update).toMatchObject({ id: draft.id, sha256: draft.sha256 });
  await download(t.visitor, update?.url ?? '').expect(200);
});

import {
  addPicture,
  download,
  makeFile,
  makeProduct,
  picture,
  sendForm,
  storedKeys,
} from '../../../../test/catalogue-factories';
import { bodyOf } from '../../../../test/client';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();
const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);
const specs = (row: object) => ({
  sections: [{ type: 'specs', title: '参数', title_en: 'Specs', rows: [row] }],
});

describe('products', () => {
  it('are created, sent back as read, changed and listed', async () => {
    const panels = { zebra: [1, { a: null }], apple: '任意' };
    const made = await makeProduct(t, { name: '光纤打标机', tags: ['打标'], price: '28800.50', panels });
    expect(made).toMatchObject({
      price: 28800.5,
      tags: ['打标'],
      is_active: true,
      thumbnail: null,
      preview_set: [],
    });
    expect(JSON.stringify(made.panels)).toBe(JSON.stringify(panels));
    const path = `/product-displays/${made.id}/`;
    expect(await bodyOf(t.admin.put(path, made))).toEqual(made);

    const changed = await bodyOf(t.admin.put(path, { price: null, revision: 1 }));
    expect(changed).toEqual({ ...made, price: null, revision: 2 });
    await t.admin.put(path, { price: 1, revision: 1 }).expect(409);
    expect(await t.admin.read(path)).toEqual(changed);
    expect(await t.admin.read('/product-displays/', { q: 'guangxian' })).toEqual([changed]);
    expect(await (await t.staff('engineer')).read('/product-displays/names/', { id: made.id })).toEqual([
      { id: made.id, name: '光纤打标机', is_active: true },
    ]);
  });

  it.each([
    ['name', ' '],
    ['tags', undefined],
    ['tags', ['']],
    ['price', 1e8],
    ['price', -1e8],
    ['price', 1.005],
    ['panels', []],
    ['panels', { a: ['\0'] }],
    ['panels', { '\ud800': 1 }],
  ])('refuse %s: %j', async (field, value) => {
    const { errors } = await bodyOf(
      t.admin.post('/product-displays/', { name: '机', tags: [], [field]: value }),
      400,
    );
    expect(Object.keys(errors)).toEqual([field]);
  });

  it.each([
    [false, {}],
    [true, { name_en: '' }],
    [true, { description: '说明' }],
    [true, { tags: ['打标'] }],
    [true, { panels: specs({ label: '功率', label_en: '', value: '30 W' }) }],
    [true, { panels: specs({ label: '冷却', label_en: 'Cooling', value: '风冷' }) }],
    [false, { panels: specs({ label: '功率', label_en: 'Power', value: '30 W' }) }],
    [false, { panels: { sections: 7 } }],
    [false, { name: 'FM-30', name_en: '', tags: ['CO₂'] }],
  ])('are flagged untranslated: %s for %j', async (untranslated, fields) => {
    const { id } = await makeProduct(t, { name_en: 'Marker', ...fields });
    expect(await t.admin.read('/product-displays/', { id, untranslated })).toMatchObject([{ untranslated }]);
  });

  it('take their pictures with them when deleted, and leave their files', async () => {
    const product = await makeProduct(t);
    const file = await makeFile(t, { products: [product.id] });
    const before = await storedKeys(t);
    const pictures = [await addPicture(t, 'thumbnails', product), await addPicture(t, 'previews', product)];
    await download(t.visitor, pictures[0].url, { size: 160 }).expect(200);

    await t.admin.delete(`/product-displays/${product.id}/`).expect(200, { id: product.id });
    for (const { url } of pictures) await download(t.admin, url).expect(404);
    expect(await storedKeys(t)).toEqual(before);
    expect(await t.admin.read(`/product-files/${file.id}/`)).toMatchObject({ products: [] });
  });
});

describe('visitors', () => {
  it('read English where there is some, and Chinese otherwise', async () => {
    const { id } = await makeProduct(t, {
      name: '切管机',
      name_en: 'Tube cutter',
      description: '切圆管',
      tags: ['切管'],
      tags_en: ['Tubes'],
    });
    const english = { id, name: 'Tube cutter', description: '切圆管', tags: ['Tubes'] };
    expect(await t.visitor.read(`/vp/product-displays/${id}/`, { lang: 'en' })).toMatchObject(english);
    expect(await t.visitor.read('/product-displays/list_public/', { lang: 'en', tag: '切管' })).toMatchObject(
      [english],
    );
    expect(await t.visitor.read('/product-displays/list_public', { q: 'tube' })).toMatchObject([
      { name: '切管机', tags: ['切管'] },
    ]);
    expect((await t.visitor.read('/product-displays/public_tags/', { lang: 'en' }))[0]).toBe('Tubes');
  });

  it('reach nothing of a product once it is withdrawn, while its editor can preview it', async () => {
    const product = await makeProduct(t, { tags: ['新品'] });
    const urls = [
      (await addPicture(t, 'thumbnails', product)).url,
      (await addPicture(t, 'previews', product)).url,
    ];
    const { etag } = (await download(t.visitor, urls[0], { size: 320 }).expect(200)).headers;
    const page = await t.visitor.read(`/vp/product-displays/${product.id}/`);

    await t.admin.put(`/product-displays/${product.id}/`, { is_active: false }).expect(200);
    await t.visitor.get(`/vp/product-displays/${product.id}/`).expect(404);
    await t.visitor.get(`/product-displays/${product.id}/preview/`).expect(401);
    expect(await t.visitor.read('/product-displays/list_public/', { id: product.id })).toEqual([]);
    expect(await t.visitor.read('/product-displays/public_tags/')).not.toContain('新品');
    await download(t.visitor, urls[0], { size: 320 }).set('If-None-Match', etag).expect(404);
    await download(await t.staff('engineer'), urls[1]).expect(404);

    const editor = await t.staff('editor');
    expect(await editor.read(`/product-displays/${product.id}/preview/`)).toEqual({
      ...page,
      is_active: false,
    });
    await download(editor, urls[1]).expect(200).expect('Cache-Control', 'private, no-cache');
  });

  it('see products newest first, until the editor orders them', async () => {
    const [a, b, c] = idsOf([await makeProduct(t), await makeProduct(t), await makeProduct(t)]);
    const firstThree = async () =>
      idsOf(await t.visitor.read('/product-displays/list_public/', { range: '[0,2]' }));
    expect(await firstThree()).toEqual([c, b, a]);

    await t.admin.post('/product-displays/reorder/', { ids: [a, c] }).expect(200);
    expect(await firstThree()).toEqual([a, b, c]);
    await t.admin.post('/product-displays/reorder/', { ids: [c, a, 999_999] }).expect(400);
    expect(await firstThree()).toEqual([a, b, c]);
  });
});

describe('pictures', () => {
  it('a new thumbnail takes the place of the old, even when two arrive at once', async () => {
    const product = await makeProduct(t);
    const before = await storedKeys(t);
    const old = await addPicture(t, 'thumbnails', product);
    const image: [string, Buffer] = ['b.png', await picture().png().toBuffer()];
    await Promise.all(
      [1, 2].map(() => sendForm(t.admin, 'post', '/product-thumbnails/', { product: product.id }, { image })),
    );

    const { thumbnail } = await t.admin.read(`/product-displays/${product.id}/`);
    expect(thumbnail.name).toBe('b.png');
    expect(await t.admin.read('/product-thumbnails/', { product: product.id })).toEqual([thumbnail]);
    await download(t.visitor, old.url).expect(404);
    await t.admin.delete(`/product-thumbnails/${thumbnail.id}/`).expect(200, { id: thumbnail.id });
    expect(await storedKeys(t)).toEqual(before);
  });

  it('previews are added at the end, ordered and deleted', async () => {
    const product = await makeProduct(t);
    const add = async (to = product) => (await addPicture(t, 'previews', to)).id;
    const [a, b, c, foreign] = [await add(), await add(), await add(), await add(await makeProduct(t))];
    const gallery = async () => idsOf((await t.admin.read(`/product-displays/${product.id}/`)).preview_set);
    expect(await gallery()).toEqual([a, b, c]);

    await t.admin.post('/product-previews/reorder/', { ids: [c, a, b] }).expect(200);
    await t.admin.post('/product-previews/reorder/', { ids: [a, foreign] }).expect(400);
    await t.admin.delete(`/product-previews/${a}/`).expect(200, { id: a });
    expect(await gallery()).toEqual([c, b]);
    expect(idsOf(await t.admin.read('/product-previews/', { product: product.id }))).toEqual([c, b]);
  });

  it('need a product that exists', async () => {
    const image: [string, Buffer] = ['a.png', await picture().png().toBuffer()];
    const { errors } = await bodyOf(
      sendForm(t.admin, 'post', '/product-previews/', { product: 999_999 }, { image }),
      400,
    );
    expect(Object.keys(errors)).toEqual(['product']);
  });
});

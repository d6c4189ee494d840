import fc from 'fast-check';
import { bodyOf } from '../../../test/client';
import { makeOrder } from '../../../test/factories';
import { useTestApp } from '../../../test/test-app';
import { sql } from '../records';

const t = useTestApp();
const COUNT = 1203;
const list = (query: object) => t.admin.get('/saved-replies/', query);
const titles = async (query: object) => (await bodyOf(list(query))).map(({ title }) => Number(title));

// Numbered from 1, and all made at one moment, so that only the id can break ties.
beforeAll(() =>
  t.db.rows(sql`
    INSERT INTO saved_replies (revision, created_at, title, body, search_text)
    SELECT 1, '2026-01-01', to_char(n, 'FM0000'), 'text', to_char(n, 'FM0000') FROM generate_series(1, ${COUNT}::integer) n`),
);

describe('a list', () => {
  it('gives an inclusive range, newest first, with the total', async () => {
    const reply = await list({ range: '[2,4]' }).expect(200).expect('Content-Range', `items 2-4/${COUNT}`);
    expect(reply.body.map(({ title }) => title)).toEqual(['1201', '1200', '1199']);
  });

  it('leaves the total out when asked to, but never cuts a whole list for it', async () => {
    await list({ range: '[2,4]', total: false }).expect('Content-Range', 'items 2-4/*');
    expect(await titles({ total: false })).toHaveLength(COUNT);
  });

  it('finds the same page with and without the total, wherever the hits lie', async () => {
    const search = fc.record({
      q: fc.stringMatching(/^[0-3]{1,4}$/),
      sort: fc.constantFrom('["id","DESC"]', '["title","ASC"]'),
      range: fc.tuple(fc.nat(5), fc.nat(3)).map(([first, more]) => `[${first},${first + more}]`),
    });
    await fc.assert(
      fc.asyncProperty(search, async (query) => {
        expect(await titles({ ...query, total: false })).toEqual(await titles(query));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('gives what there is at and past the end', async () => {
    await list({ range: '[1200,1299]' }).expect('Content-Range', `items 1200-1202/${COUNT}`);
    await list({ range: '[5000,5009]' }).expect(200, []).expect('Content-Range', `items */${COUNT}`);
  });

  it('gives every row, in order, when no range is asked for', async () => {
    await list({}).expect('Content-Range', `items 0-1202/${COUNT}`);
    expect(await titles({ sort: '["title","asc"]' })).toEqual(
      Array.from({ length: COUNT }, (_, index) => index + 1),
    );
  });

  it('takes filters as react-admin sends them and as plain parameters, and skips empty ones', async () => {
    for (const query of [{ filter: '{"id":[3,1],"q":""}' }, { id: '1,3' }, { id: [1, 3], q: ' ' }])
      expect(await titles(query)).toEqual([3, 1]);
    expect(await titles({ filter: '{"id":[]}' })).toEqual([]);
  });

  it('refuses a filter that is given both ways, unless the two agree', async () => {
    expect(await titles({ id: '3', filter: '{"id":[3]}' })).toEqual([3]);
    expect(Object.keys((await bodyOf(list({ id: '1', filter: '{"id":[3]}' }), 400)).errors)).toEqual(['id']);
  });

  it.each([
    ['range', '[0,1000]'],
    ['range', '[5,4]'],
    ['range', '[-1,4]'],
    ['range', '0-9'],
    ['sort', '["body","ASC"]'],
    ['sort', '["title; DROP","ASC"]'],
    ['sort', '["title","UP"]'],
    ['filter', '[]'],
    ['colour', 'red'],
    ['id', 'abc'],
    ['q', '长'.repeat(101)],
  ])('refuses %s=%s by name', async (name, value) => {
    expect(Object.keys((await bodyOf(list({ [name]: value }), 400)).errors)).toEqual([name]);
  });

  it('answers without the trailing slash too', async () => {
    await t.admin.get('/saved-replies', { range: '[0,0]' }).expect(200);
  });

  it('costs two statements for a page of any size: the caller’s session, and the page with its total', async () => {
    for (let count = 0; count < 30; count++) await makeOrder(t, { served_by_ids: [t.admin.id] });
    const query = jest.spyOn(t.db.client, 'query');
    expect(
      await t.admin.read('/aftersales-orders/', { range: '[0,24]', status: 'pending', q: '报警' }),
    ).toHaveLength(25);
    expect(query).toHaveBeenCalledTimes(2);
    query.mockRestore();
  });
});

it('finds by any piece of a text exactly the records that contain it', async () => {
  const text = fc.string({
    unit: fc.constantFrom(..."激光器出不aB1%_\\'&:!(😀"),
    minLength: 1,
    maxLength: 8,
  });
  const orders = [];
  for (const details of fc.sample(text, { seed: 5, numRuns: 60 }))
    orders.push(await makeOrder(t, { details, contact_name: '甲', phone_number: '无' }));
  const id = orders.map((order) => order.id).join();
  const piece = fc.tuple(fc.constantFrom(...orders), fc.nat(7), fc.integer({ min: 1, max: 4 }));
  await fc.assert(
    fc.asyncProperty(piece, async ([{ details }, start, length]) => {
      const q = [...details].slice(start, start + length).join('');
      // These would also be found in the order number, or in the contact's pinyin.
      fc.pre(!/^(1*|a)$/.test(q));
      const expected = orders.filter((order) => order.details.includes(q)).map((order) => order.id);
      expect(
        (await t.admin.read('/aftersales-orders/', { q, id })).map((order) => order.id).reverse(),
      ).toEqual(expected);
    }),
    { seed: 5, numRuns: 100 },
  );
}, 60_000);

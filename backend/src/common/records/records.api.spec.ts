import { bodyOf } from '../../../test/client';
import { orderFields } from '../../../test/factories';
import { useTestApp } from '../../../test/test-app';
import { SYSTEM } from '../access';
import { DAY } from '../clock';
import { sql } from './sql';

const t = useTestApp();
const ORDERS = '/aftersales-orders/';

describe('Idempotency-Key', () => {
  const keyed = (key: string, caller = t.admin) => caller.with({ 'Idempotency-Key': key });

  it('makes one record of simultaneous repeats, and shows it as it is now', async () => {
    const body = orderFields();
    const made = await Promise.all(Array.from({ length: 5 }, () => keyed('a').create(ORDERS, body)));
    expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    await t.admin.put(`${ORDERS}${made[0].id}/`, { priority: 'high' }).expect(200);
    expect(await keyed('a').create('/aftersales-orders', body)).toMatchObject({
      id: made[0].id,
      priority: 'high',
    });
  });

  it('refuses the key for another body or call', async () => {
    const body = orderFields();
    await keyed('b').create(ORDERS, body);
    expect((await bodyOf(keyed('b').post(ORDERS, orderFields()), 409)).code).toBe('request.key_reused');
    await keyed('b').post('/customers/', body).expect(409);
  });

  it('belongs to one caller, for one day', async () => {
    const body = orderFields();
    const first = await keyed('c').create(ORDERS, body);
    expect((await keyed('c', await t.staff('engineer')).create(ORDERS, body)).id).not.toBe(first.id);
    t.clock.advance(DAY);
    expect((await keyed('c').create(ORDERS, body)).id).not.toBe(first.id);
  });

  it('is not used up by a refused call', async () => {
    await keyed('d')
      .post(ORDERS, orderFields({ customer_id: 999_999 }))
      .expect(400);
    await keyed('d').post(ORDERS, orderFields()).expect(201);
  });
});

describe('a transaction', () => {
  const insert = (key: string) => sql`INSERT INTO rate_limits VALUES (${key}, 1, now())`;
  const kept = (key: string) => t.db.rows(sql`SELECT FROM rate_limits WHERE key = ${key}`);

  it('fails whole, with the first error, when a write that was not waited for fails', async () => {
    const followUp = jest.fn();
    // Repeated, so that it is also tried with statements that have been prepared.
    for (let round = 0; round < 3; round++) {
      const attempt = t.db.transaction(SYSTEM, (tx) => {
        tx.afterCommit(followUp);
        for (const key of ['x', 'x', 'y']) tx.send(insert(key));
        tx.send(sql`SELECT 1 FROM rate_limits WHERE calls = ${1}`);
      });
      await expect(attempt).rejects.toMatchObject({ code: '23505' });
    }
    expect([await kept('x'), await kept('y'), followUp.mock.calls]).toEqual([[], [], []]);
    expect(await t.db.rows(sql`SELECT 1 FROM rate_limits WHERE calls = ${1}`)).toEqual([]);
  });

  it('blames only the statement that failed, among those that travel together', async () => {
    for (let round = 0; round < 4; round++) {
      const attempt = t.db.transaction(SYSTEM, async (tx) => {
        tx.send(insert('w'));
        await tx.rows(insert('w')).catch(() => Promise.reject(new Error('explained')));
      });
      await expect(attempt).rejects.toThrow('explained');
    }
  });

  it('is not reported as committed when an error in it was swallowed', async () => {
    const attempt = t.db.transaction(SYSTEM, async (tx) => {
      await tx.rows(insert('z'));
      await tx.rows(insert('z')).catch(() => undefined);
    });
    await expect(attempt).rejects.toThrow('swallowed');
    expect(await kept('z')).toEqual([]);
  });
});

it('keeps the audit log from being changed', async () => {
  await t.admin.create(ORDERS, orderFields());
  await expect(t.db.rows(sql`UPDATE audit_log SET username = 'x'`)).rejects.toThrow('cannot be changed');
  await expect(t.db.rows(sql`DELETE FROM audit_log`)).rejects.toThrow('cannot be changed');
});

import { buySeats, makeSoftware } from '../../../../test/catalogue-factories';
import { makeCustomer } from '../../../../test/factories';
import { imported, refused } from '../../../../test/sheet-factories';
import { useTestApp } from '../../../../test/test-app';

const t = useTestApp();

/** Each row of a file is a reference, a quantity, and optionally a date and a system id. */
async function buyer() {
  const [customer, software] = [await makeCustomer(t), await makeSoftware(t)];
  const file = (...rows: unknown[][]) => [
    ['电话', '软件', '订单号', '数量', '日期', '系统编号'],
    ...rows.map(([reference, ...rest]) => [
      customer.phone_number,
      software.name,
      reference && `${reference}${customer.id}`,
      ...rest,
    ]),
  ];
  const seats = async () =>
    (await t.admin.read('/product-orders/', { customer: customer.id, sort: '["id","ASC"]' })).map(
      ({ quantity }) => quantity,
    );
  return {
    customer,
    software,
    file,
    seats,
    send: (...rows: unknown[][]) => imported(t.admin, 'product-orders', file(...rows)),
  };
}

describe('importing product orders', () => {
  it('takes two equal rows as two orders, and the same file again as none', async () => {
    const { send, seats } = await buyer();
    expect(await send(['', 2], ['', 2])).toEqual([2, 0, 0]);
    expect(await send(['', 2], ['', 2])).toEqual([0, 0, 2]);
    expect(await send(['', 3], ['', 2], ['', 2])).toEqual([1, 0, 2]);
    expect(await seats()).toEqual([2, 2, 3]);
  });

  it('corrects an order by its reference, and adds one with a new reference', async () => {
    const { send, seats } = await buyer();
    await send(['A', 5]);
    expect(await send(['A', '6套'])).toEqual([0, 1, 0]);
    expect(await send(['B', 6])).toEqual([1, 0, 0]);
    expect(await seats()).toEqual([6, 6]);
  });

  it('refuses a row that may be a correction, and takes it with the id that the message gives', async () => {
    const { customer, software, file, send, seats } = await buyer();
    const { id } = await buySeats(t, customer, software, 5);
    expect(await refused(t.admin, 'product-orders', file(['', 6]))).toEqual([
      [2, '数量', expect.stringContaining(`put ${id} in`)],
    ]);
    expect(await send(['', 6, '', id])).toEqual([0, 1, 0]);
    expect(await seats()).toEqual([6]);
  });

  it('does not double an order whose reference is added or retyped', async () => {
    const { file, send, seats } = await buyer();
    await send(['', 5, '2026/3/1']);
    expect(await send(['A', 5, '2026/3/1'])).toEqual([0, 1, 0]);
    expect(await refused(t.admin, 'product-orders', file(['A0', 5, '2026/3/1']))).toHaveLength(1);
    expect(await seats()).toEqual([5]);
  });

  it('does not take a file’s own numbering for our ids', async () => {
    const [first, second] = [await buyer(), await buyer()];
    const { id } = await buySeats(t, first.customer, first.software, 5);
    expect(await refused(t.admin, 'product-orders', second.file(['', 1, '', id]))).toEqual([
      [2, '系统编号', expect.stringContaining('another customer')],
    ]);
  });

  it('adds a file once when it is sent three times at once', async () => {
    const { send, seats } = await buyer();
    // Long enough for each to be planned before another has been written.
    const rows = Array.from({ length: 3000 }, () => ['', 1]);
    const counts = await Promise.all([send(...rows), send(...rows), send(...rows)]);
    expect(counts.map(([created]) => created).sort()).toEqual([0, 0, 3000]);
    expect(await seats()).toHaveLength(3000);
  }, 60_000);
});

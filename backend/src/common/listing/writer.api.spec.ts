import { bodyOf } from '../../../test/client';
import { orderFields, uniquePhone } from '../../../test/factories';
import { useTestApp } from '../../../test/test-app';

const t = useTestApp();

afterEach(() => jest.restoreAllMocks());

/** From the end of the next transaction until the mocks are restored, the pool has no connection to give. */
function exhaustPoolAfterCommit() {
  const transaction = t.db.transaction.bind(t.db);
  jest.spyOn(t.db, 'transaction').mockImplementationOnce(async (actor, work) => {
    const result = await transaction(actor, work);
    jest.spyOn(t.db.client, 'query').mockRejectedValue(new Error('timeout exceeded when trying to connect'));
    return result;
  });
}

it.each([
  ['/aftersales-orders/', orderFields(), { address: '新地址' }],
  ['/customers/', { phone_number: uniquePhone() }, { address: '新地址' }],
  ['/saved-replies/', { title: '问候', body: '您好' }, { body: '新内容' }],
])(
  'answers a saved write to %s with its record, however busy the database is by then',
  async (path, fields, change) => {
    exhaustPoolAfterCommit();
    const { id } = await t.admin.create(path, fields);
    jest.restoreAllMocks();
    exhaustPoolAfterCommit();
    expect(await bodyOf(t.admin.put(`${path}${id}/`, change))).toMatchObject({ id, ...change });
  },
);

import { unique, type TestApp } from './test-app';

export function uniquePhone() {
  return `139${String(unique()).padStart(8, '0')}`;
}

export function makeCustomer({ admin }: TestApp, fields: object = {}) {
  return admin.create('/customers/', {
    full_name: '测试联系人',
    company_name: '测试有限公司',
    phone_number: uniquePhone(),
    ...fields,
  });
}

export function orderFields(fields: object = {}) {
  return { contact_name: '测试联系人', phone_number: uniquePhone(), details: '设备报警', ...fields };
}

export function makeOrder({ admin }: TestApp, fields: object = {}) {
  return admin.create('/aftersales-orders/', orderFields(fields));
}

/** A PNG of one pixel. */
export const SIGNATURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';

import { unique, type TestApp } from './test-app';

export function makeSoftware({ admin }: TestApp, fields: object = {}) {
  return admin.create('/product-software/', {
    name: `测试软件${unique()}`,
    version: '1.0',
    encryption: 'md5 no.1',
    ...fields,
  });
}

export function buySeats(
  { admin }: TestApp,
  customer: { id: number },
  software: { id: number },
  quantity = 1,
) {
  return admin.create('/product-orders/', { customer: customer.id, software: software.id, quantity });
}

export function makeProduct({ admin }: TestApp, fields: object = {}) {
  return admin.create('/product-displays/', { name: `测试打标机${unique()}`, tags: [], ...fields });
}

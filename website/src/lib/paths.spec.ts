import { telephoneLink } from './paths';

it.each([
  ['400-000-0000', 'tel:4000000000'],
  ['+86 (755) 8600 1234 转 801', 'tel:+8675586001234'],
  ['销售：１３８００１３８０００ / 13900139000', 'tel:13800138000'],
])('dials %s as %s', (phone, link) => {
  expect(telephoneLink(phone)).toBe(link);
});

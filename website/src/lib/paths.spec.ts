import fc from 'fast-check';
import { localPath, telephoneLink } from './paths';

it('never lets a redirect target leave the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '\t',
    '\n',
    ' ',
    '.',
    ':',
    '@',
    '%2f',
    'a',
    'javascript:',
    'https://',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (target) => {
      expect(new URL(localPath(target, '/'), 'https://site.example').origin).toBe('https://site.example');
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(localPath('/portal/orders/3?tab=1', '/')).toBe('/portal/orders/3?tab=1');
});

it.each([
  ['400-000-0000', 'tel:4000000000'],
  ['+86 (755) 8600 1234 转 801', 'tel:+8675586001234'],
  ['销售：１３８００１３８０００ / 13900139000', 'tel:13800138000'],
])('dials %s as %s', (phone, link) => {
  expect(telephoneLink(phone)).toBe(link);
});

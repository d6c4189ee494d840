import fc from 'fast-check';
import { portalReturnPath } from './wechat';

it.each([
  ['/en/portal/orders/new?device=7', '/en/portal/orders/new?device=7'],
  ['/en/portal/orders/7?from=a%20chat', '/en/portal/orders/7'],
  ['/en/portal/login', '/zh-hans/portal'],
  [undefined, '/zh-hans/portal'],
])('returns from a login asked for at %s to %s', (asked, expected) => {
  expect(portalReturnPath(asked, 'zh-hans')).toBe(expected);
});

it('never leads out of the portal, however a browser reads the path', () => {
  const piece = fc.constantFrom(
    '/en/portal',
    '/',
    '\\',
    '..',
    '%2e',
    '?',
    '#',
    '@',
    '\n',
    'https:',
    'example.org',
    'orders',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), fc.boolean(), (rest, prefixed) => {
      const path = portalReturnPath((prefixed ? '/en/portal' : '') + rest, 'en');
      expect(new URL(path, 'https://site.test').href).toMatch(/^https:\/\/site\.test\/en\/portal($|[/?])/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

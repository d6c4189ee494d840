import fc from 'fast-check';
import { isPublicAddress } from '../outgoing/addresses';
import { cutToBytes, oneLine, withoutMarkup } from './plain-text';
import { dingtalkSignature, feishuSignature } from './signatures';

const SEEDED = { seed: 7, numRuns: 300 };
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'<>@[]()*\r\n\u202e激😀'), fc.string({ unit: 'binary', maxLength: 1 })),
});

it('signs as DingTalk and Feishu do', () => {
  expect(dingtalkSignature('SECtest', 1_700_000_000_000)).toBe(
    'aZLLrriXgn05YbwaGR7knYsLeJADjr9NwLaNNKpxh4g=',
  );
  expect(feishuSignature('test', 1_700_000_000)).toBe('eSJQnOl8XqPTMPHWz9e5IzeHS/tqoc68g2967ekIPmg=');
});

it('cuts any text to its bytes, and keeps as much as fits', () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 3, max: 30 }), (text, max) => {
      const cut = cutToBytes(text, max);
      if (Buffer.byteLength(text) <= max) return expect(cut).toBe(text);
      expect(cut.isWellFormed() && text.startsWith(cut.slice(0, -1))).toBe(true);
      expect(max - Buffer.byteLength(cut)).toBeGreaterThanOrEqual(0);
      expect(max - Buffer.byteLength(cut)).toBeLessThan(4);
    }),
    SEEDED,
  );
});

it('leaves no markup in any text, and no line break in a line', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(withoutMarkup(text)).not.toMatch(/[<>\r\u202e]|]\(|\*\*|(^|\s)@/);
      expect(oneLine(text)).not.toMatch(/[\r\n\u2028]/);
    }),
    SEEDED,
  );
});

// These are only classified. Nothing connects to them.
it.each([
  ...[
    '0.0.0.0',
    '10.1.2.3',
    '100.64.0.1',
    '127.8.8.8',
    '169.254.1.1',
    '172.16.0.1',
    '192.168.1.1',
    '224.0.0.1',
  ].map((a) => [a, false]),
  ...['::', '::1', '::7f00:1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', 'fd00::1', 'fe80::1'].map(
    (a) => [a, false],
  ),
  ...['1.2.3.4', '172.32.0.1', '::ffff:1.2.3.4', '2400:1::1'].map((a) => [a, true]),
])('takes %s for public: %s', (address, expected) => {
  expect(isPublicAddress(address as string)).toBe(expected);
});

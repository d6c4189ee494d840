import { ORDER_STATUS, wording } from '@app/contract';
import fc from 'fast-check';
import { writtenCell } from '../exporting/written-cells';
import { Unreadable, type Cell } from './cell';
import * as kinds from './kinds';

const ZONE = 'Asia/Shanghai';
const KINDS = {
  ...kinds,
  months: kinds.integer({ 个月: 1, 年: 12 }),
  status: kinds.choice(ORDER_STATUS, { completed: '完成' }),
};

function read(kind: string, cell: Cell) {
  const value = KINDS[kind].read(cell, ZONE);
  return value instanceof Unreadable ? new Error(value.problem.en) : value;
}

describe('reading a cell', () => {
  it.each<[string, Cell, unknown]>([
    ['text', ' 苏州\u00a0工厂\r\n二楼 ', '苏州 工厂\n二楼'],
    ['text', "'=1+1", '=1+1'],
    ['text', "'quoted' words", "'quoted' words"],
    ['text', '无', '无'],
    ['code', '０００７３１', '000731'],
    ['code', '="000731"', '000731'],
    ['code', '\t86012345678901234567', '86012345678901234567'],
    ['code', '12E345', '12E345'],
    ['code', 123456789012345, '123456789012345'],
    ['code', '无', undefined],
    ['phone', 13800138000, '13800138000'],
    ['phone', '1.3800138000E+10', '13800138000'],
    ['phone', '13800138000.0', '13800138000'],
    ['phone', '13,800,138,000', '13800138000'],
    ['phone', '\u202d138 0013 8000\u202c', '138 0013 8000'],
    ['months', '１２个月', 12],
    ['months', '2年', 24],
    ['months', '1,200.00', 1200],
    ['months', '/', undefined],
    ['status', ' Completed ', 'completed'],
    ['status', '完成', 'completed'],
    ['flag', 'FALSE', false],
    ['flag', 0, false],
    ['flag', '是', true],
    ['day', '2026/3/1', '2026-03-01'],
    ['day', '２０２６年３月１日', '2026-03-01'],
    ['day', '2026.3.1', '2026-03-01'],
    ['day', 20260301, '2026-03-01'],
    ['day', '31/01/2026', '2026-01-31'],
    ['day', '1/31/2026', '2026-01-31'],
    ['day', '1 Mar 2026', '2026-03-01'],
    ['day', 'March 1, 2026', '2026-03-01'],
    ['day', { moment: '2026-03-01T23:59:59' }, '2026-03-01'],
    ['day', '2026-02-28T16:00:00Z', '2026-03-01'],
    ['moment', '2026/3/1 9:30', '2026-03-01T01:30:00.000Z'],
    ['moment', '2026年3月1日下午2点05分', '2026-03-01T06:05:00.000Z'],
    ['moment', '3/31/2026 12:05:00 AM', '2026-03-30T16:05:00.000Z'],
    ['moment', '2026-03-01T09:30:00.25-0330', '2026-03-01T13:00:00.250Z'],
  ])('takes the %s %j', (kind, cell, value) => {
    expect(read(kind, cell)).toEqual(value);
  });

  it.each<[string, Cell, RegExp]>([
    ['code', '8.60123E+19', /rewritten/],
    ['code', 8.60123e19, /rewritten/],
    ['code', 1234567890123450, /rewritten/],
    ['code', '86012345678901200000', /rewritten/],
    ['code', { moment: '2026-03-01T00:00:00' }, /into a date/],
    ['phone', '1.3800138E+10', /rewritten/],
    ['phone', '1.38E+10', /rewritten/],
    ['phone', '见备注', /not a phone/],
    ['text', '#N/A', /failed formula/],
    ['text', '\ufffd\ufffd', /could not be read/],
    ['months', '1.200', /not a whole number/],
    ['months', 1.5, /not a whole number/],
    ['months', '12天', /not a whole number/],
    ['status', '完了', /Pending, Processing/],
    ['day', '01/02/2026', /which part/],
    ['day', '26/03/01', /which part/],
    ['day', '2026-02-30', /not a valid date/],
    ['day', '2026-03', /not a valid date/],
    ['day', 46082, /a number, not a date/],
    ['moment', '2026-03-01 25:00', /not a valid date/],
  ])('refuses the %s %j', (kind, cell, cause) => {
    expect((read(kind, cell) as Error).message).toMatch(cause);
  });
});

describe('whatever is stored', () => {
  const pieces = [
    "'",
    '=',
    '+',
    '-',
    '@',
    '＝',
    ' ',
    '\t',
    '\n',
    '"',
    '0',
    '12',
    '.',
    ',',
    'E+19',
    '#N/A',
    '无',
    '激光',
    'Ａ',
    '\u00a0',
  ];
  const stored = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join(''));

  it.each(['text', 'code', 'phone'])(
    'comes back from an export as the same %s, and is never a formula',
    (name) => {
      const column = { field: name, label: wording('', ''), kind: KINDS[name], aliases: '' };
      fc.assert(
        fc.property(stored, fc.constantFrom('csv', 'xlsx'), (value, format) => {
          const cell = writtenCell(column, value, format, ZONE) as string;
          const back = read(name, cell) ?? '';
          if (name === 'text') expect(kinds.comparable(back)).toBe(kinds.comparable(value));
          else expect(back).toBe(value);
          if (format === 'csv') expect(cell).not.toMatch(/^\s*[=+\-@＝]|^[\t\n]/);
        }),
        { seed: 6, numRuns: 3000 },
      );
    },
  );

  it('is the same time when Excel has dropped its seconds, or its time of day', () => {
    const same = (given: string) =>
      kinds.moment.same(
        new Date('2026-03-01T09:30:45.678+08:00') as never,
        new Date(`${given}+08:00`) as never,
        ZONE,
      );
    expect(['2026-03-01T09:30:45', '2026-03-01T09:30:00', '2026-03-01T00:00:00'].map(same)).toEqual([
      true,
      true,
      true,
    ]);
    expect(['2026-03-01T09:30:44', '2026-03-01T09:00:00', '2026-03-02T00:00:00'].map(same)).toEqual([
      false,
      false,
      false,
    ]);
  });
});

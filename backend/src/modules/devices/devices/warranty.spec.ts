import fc from 'fast-check';
import { lastDayOfWarranty, warrantyAfter, type Warranty } from './warranty';

const warranty = (
  delivered_on: string | null,
  warranty_months: number | null,
  warranty_ends_on: string | null,
) => ({
  delivered_on,
  warranty_months,
  warranty_ends_on,
});
const workedOut = warranty('2026-03-01', 12, '2027-02-28');
const given = warranty('2026-03-01', null, '2028-06-30');

const day = fc
  .integer({ min: 0, max: 20_000 })
  .map((n) => new Date(n * 86_400_000).toISOString().slice(0, 10));
const months = fc.integer({ min: 1, max: 239 });

describe('the last day of warranty', () => {
  it.each([
    ['2026-03-01', 12, '2027-02-28'],
    ['2027-03-01', 12, '2028-02-29'],
    ['2026-01-01', 12, '2026-12-31'],
    ['2024-02-29', 12, '2025-02-28'],
    ['2026-01-31', 1, '2026-02-28'],
    ['2026-01-28', 1, '2026-02-27'],
  ])('from %s for %i months is %s', (start, span, end) => {
    expect(lastDayOfWarranty(start, span)).toBe(end);
  });

  it('never comes sooner for a later delivery, and comes later for more months', () => {
    fc.assert(
      fc.property(day, day, months, (a, b, span) => {
        const [early, late] = [a, b].sort();
        expect(lastDayOfWarranty(early, span) <= lastDayOfWarranty(late, span)).toBe(true);
        expect(lastDayOfWarranty(a, span) < lastDayOfWarranty(a, span + 1)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

describe('a write to the warranty', () => {
  it.each<[string, Warranty | undefined, Partial<Warranty>, Warranty]>([
    ['works the end out', undefined, warranty('2026-03-01', 12, null), workedOut],
    ['takes an end alone', undefined, { warranty_ends_on: '2028-06-30' }, warranty(null, null, '2028-06-30')],
    [
      'follows new months',
      workedOut,
      { ...workedOut, warranty_months: 24 },
      warranty('2026-03-01', 24, '2028-02-29'),
    ],
    [
      'follows a new delivery',
      workedOut,
      { delivered_on: '2026-04-01' },
      warranty('2026-04-01', 12, '2027-03-31'),
    ],
    ['lets a new end replace the months', workedOut, { ...workedOut, warranty_ends_on: '2028-06-30' }, given],
    ['keeps a given end', given, { delivered_on: '2026-04-01' }, { ...given, delivered_on: '2026-04-01' }],
    ['lets months replace a given end', given, { warranty_months: 12, warranty_ends_on: null }, workedOut],
    [
      'clears the end with the months',
      workedOut,
      { warranty_months: null },
      warranty('2026-03-01', null, null),
    ],
    [
      'clears the months with the end',
      workedOut,
      { warranty_ends_on: null },
      warranty('2026-03-01', null, null),
    ],
  ])('%s', (_, before, write, after) => {
    expect(warrantyAfter(write, before)).toEqual(after);
  });

  it('refuses an end that contradicts the months, or comes before the delivery', () => {
    expect(() => warrantyAfter(warranty('2026-03-01', 12, '2027-03-01'))).toThrow(/2027-02-28/);
    expect(() => warrantyAfter(warranty('2026-03-01', null, '2026-02-28'))).toThrow(
      /earlier than 2026-03-01/,
    );
  });

  it('changes nothing when the record is sent back as it was read', () => {
    fc.assert(
      fc.property(fc.option(day), fc.option(months), (start, span) => {
        const stored = warrantyAfter(warranty(start, span, null));
        expect(warrantyAfter(stored, stored)).toEqual(stored);
        expect(warrantyAfter(stored)).toEqual(stored);
      }),
      { seed: 1 },
    );
  });
});

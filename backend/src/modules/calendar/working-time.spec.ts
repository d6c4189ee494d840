import fc from 'fast-check';
import { OFFICIAL_DAYS } from './official-days';
import { WorkingTime } from './working-time';

const hours = [
  { start: '09:00', end: '12:00' },
  { start: '13:00', end: '18:00' },
];
const mainland = new WorkingTime({ hours, weekdays: [1, 2, 3, 4, 5], days: OFFICIAL_DAYS }, 'Asia/Shanghai');
const at = (time: string) => new Date(`2026-${time}:00+08:00`);

it.each([
  ['into a make-up Saturday', '10-09T17:00', 5, '10-10T14:00'],
  ['over the National Day week', '09-30T17:00', 2, '10-08T10:00'],
  ['onto a make-up Sunday', '09-18T18:00', 1, '09-20T10:00'],
  ['from the lunch break', '11-02T12:30', 1, '11-02T14:00'],
  ['to the very end of a day', '11-02T09:00', 8, '11-02T18:00'],
  ['from a weekend', '11-07T03:00', 0.5, '11-09T09:30'],
])('counts %s', (_, from, span, due) => {
  expect(mainland.add(at(from), span * 3600)).toEqual(at(due));
});

describe('in any zone and week', () => {
  const clocks = fc
    .record({
      zone: fc.constantFrom(
        'Asia/Shanghai',
        'America/Los_Angeles',
        'Pacific/Kiritimati',
        'Europe/Berlin',
        'UTC',
      ),
      weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 }),
      hours: fc.constantFrom(hours, [{ start: '00:00', end: '24:00' }], [{ start: '01:30', end: '03:30' }]),
    })
    .map(({ zone, ...week }) => ({ zone, ...week, time: new WorkingTime({ ...week, days: [] }, zone) }));
  const moments = fc
    .integer({ min: 0, max: 525_600 })
    .map((minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)));
  const spans = fc.integer({ min: 1, max: 100_000 });
  const options = { seed: 2026, numRuns: 150 };

  it('measures back exactly what it added', () => {
    fc.assert(
      fc.property(
        clocks,
        moments,
        spans,
        ({ time }, from, span) => time.secondsBetween(from, time.add(from, span)) === span,
      ),
      options,
    );
  });

  it('adds in two steps what it adds in one', () => {
    fc.assert(
      fc.property(clocks, moments, spans, spans, ({ time }, from, first, second) => {
        expect(time.add(time.add(from, first), second)).toEqual(time.add(from, first + second));
      }),
      options,
    );
  });

  it('counts a minute exactly when the local clock and weekday say that the business is open', () => {
    fc.assert(
      fc.property(clocks, moments, (clock, from) => {
        const local = from.toLocaleString('sv', { timeZone: clock.zone });
        const [weekday, time] = [new Date(local.slice(0, 10)).getUTCDay() || 7, local.slice(11, 16)];
        const open =
          clock.weekdays.includes(weekday) &&
          clock.hours.some(({ start, end }) => start <= time && time < end);
        expect(clock.time.secondsBetween(from, new Date(from.getTime() + 60_000))).toBe(open ? 60 : 0);
      }),
      options,
    );
  });
});

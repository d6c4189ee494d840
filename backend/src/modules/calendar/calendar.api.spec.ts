import { bodyOf } from '../../../test/client';
import { makeOrder } from '../../../test/factories';
import { useTestApp } from '../../../test/test-app';

const t = useTestApp();

it('knows the official days, and warns of a year with none until staff enter some', async () => {
  t.clock.set('2026-11-30T12:00:00+08:00');
  const calendar = await t.admin.read('/calendar/');
  expect(calendar.missing_years).toEqual([]);
  expect(calendar.official_days).toContainEqual({ date: '2026-10-10', is_workday: true, name: '国庆节' });
  expect(await bodyOf(t.admin.put('/calendar/', calendar))).toEqual(calendar);

  t.clock.set('2090-12-01T00:30:00+08:00');
  expect((await t.admin.read('/calendar/')).missing_years).toEqual([2090, 2091]);
  expect(
    (await bodyOf(t.admin.put('/calendar/', { days: [{ date: '2090-10-01', is_workday: false }] })))
      .missing_years,
  ).toEqual([2091]);
});

it('lets staff’s own days win over the official ones, and their targets set due times', async () => {
  const { targets } = await t.admin.read('/calendar/');
  t.clock.set('2026-10-09T17:00:00+08:00');
  await t.admin
    .put('/calendar/', { targets: { ...targets, medium: { response_hours: 5, resolution_hours: 24 } } })
    .expect(200);
  expect((await makeOrder(t)).response_due_at).toBe('2026-10-10T14:00:00+08:00');
  await t.admin.put('/calendar/', { days: [{ date: '2026-10-10', is_workday: false }] }).expect(200);
  expect((await makeOrder(t)).response_due_at).toBe('2026-10-12T14:00:00+08:00');
});

it.each([
  ['hours', { hours: [] }],
  ['hours', { hours: [{ start: '18:00', end: '09:00' }] }],
  [
    'hours',
    {
      hours: [
        { start: '09:00', end: '13:00' },
        { start: '12:00', end: '18:00' },
      ],
    },
  ],
  ['hours.0.end', { hours: [{ start: '09:00', end: '25:00' }] }],
  ['weekdays', { weekdays: [] }],
  ['days', { days: [true, false].map((is_workday) => ({ date: '2027-01-01', is_workday })) }],
  [
    'targets.low',
    {
      targets: {
        high: { response_hours: 1, resolution_hours: 2 },
        medium: { response_hours: 1, resolution_hours: 2 },
      },
    },
  ],
])('names %s when it is unworkable', async (field, body) => {
  expect(Object.keys((await bodyOf(t.admin.put('/calendar/', body), 400)).errors)).toEqual([field]);
});

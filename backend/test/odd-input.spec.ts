import fc from 'fast-check';
import { sql } from '../src/common/records';
import { seedSampleData } from '../src/sample-data';
import { makeMachine } from './device-factories';
import { operationsOf } from './operations';
import { PASSWORD, unique, useTestApp } from './test-app';

const t = useTestApp({ env: { PUBLIC_URL: 'https://beamdesk.example' } });

const deep = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const ODD_TEXT = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '😀',
  "'; DROP TABLE orders; --",
  '\\',
  '%_',
  '$1',
  '${1}',
  '{to}',
  '<script>',
  '__proto__',
  'constructor',
  'null',
  'NaN',
  '1e400',
  '-0',
  '0000-00-00',
  '2026-02-30',
  '2026-03-01T24:00:00Z',
  '9999-12-31T23:59:59Z',
  '２',
  '长'.repeat(300),
];
const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53,
  1e308,
  [],
  [null],
  [[]],
  [2 ** 31],
  ['\0'],
  [{}],
  {},
  { constructor: 1, toString: 1 },
  deep(40),
  'x'.repeat(20_000),
];
const oddText = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary', maxLength: 12 }));
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom<unknown>(...ODD_VALUES),
  fc.constantFrom<unknown>(...ODD_VALUES),
  fc.jsonValue({ maxDepth: 2 }),
);

/** How many values each input gets. Raise it, and change the seed, to search further. */
const RUNS = Number(process.env.ODD_RUNS ?? 3);
const SEED = Number(process.env.ODD_SEED ?? 1);

/** The sample data has a second record of nearly everything, and the second user is not the caller. */
const AN_ID = 2;

it('accepts odd input whole or refuses it by name, on every documented operation', async () => {
  await seedSampleData(t.app, PASSWORD);
  // Staff can write a machine's hardware serials only until it reports its own.
  await t.db.rows(sql`UPDATE devices SET last_seen_at = NULL`);
  const { customer_id } = await t.admin.read(`/aftersales-orders/${AN_ID}/`);
  const machine = (await makeMachine(t)).machine;
  const { operations, resolve } = operationsOf(t);
  const faults = [];
  let tried = 0;

  function plausible(schema) {
    const { type, example, enum: choices, properties, required = [], minimum = 1, format } = resolve(schema);
    if (choices) return choices[0];
    if (type === 'integer' && schema.maximum === 2 ** 31 - 1) return AN_ID;
    if (example !== undefined && example !== null) return example;
    if (properties) return Object.fromEntries(required.map((name) => [name, plausible(properties[name])]));
    return {
      string: format === 'binary' ? undefined : `文本${unique()}`,
      integer: minimum,
      number: minimum,
      boolean: true,
      array: [],
      object: {},
    }[type];
  }

  for (const operation of operations) {
    const { method, name, access, parameters = [], requestBody } = operation;
    const caller =
      { public: t.visitor, staff: t.admin, device: machine }[access.audience] ??
      (await t.customer({ id: customer_id ?? AN_ID }));
    const [mediaType, content] = Object.entries<any>(requestBody?.content ?? {})[0] ?? [];
    const bodySchema = resolve(content?.schema);

    async function send(field: string, value: unknown, place: string) {
      const text = (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed().slice(0, 1000);
      const inPath = (each) => (place === 'path' && each === field ? encodeURIComponent(`${text}-`) : AN_ID);
      const body = bodySchema && { ...plausible(bodySchema), ...(place === 'body' && { [field]: value }) };
      // Each call comes from an address of its own, so that no rate limit hides what lies behind it.
      const request = caller.with({ 'X-Forwarded-For': `2001:db8:${(++tried).toString(16)}::1` }).call(
        method,
        operation.path.replace(/\{(\w+)\}/g, (_, each) => inPath(each)),
      );
      if (place === 'query') request.query({ [field]: text });
      if (place === 'filter') request.query({ filter: JSON.stringify({ [field]: value }).slice(0, 1000) });
      if (mediaType === 'multipart/form-data') {
        for (const [key, each] of Object.entries(body))
          if (each !== undefined) request.field(key, key === field ? text : String(each));
      } else if (body) request.send(body);

      const reply = await request;
      const named = Object.keys(reply.body.errors ?? {});
      const echoed =
        place === 'body' && reply.ok && typeof value === 'string' ? reply.body[field] : undefined;
      const fault =
        (reply.status >= 500 && reply.body.code !== 'wechat.not_configured' && 'failed') ||
        (reply.status === 400 && named.length === 0 && 'named no field') ||
        (typeof echoed === 'string' &&
          value !== '' &&
          echoed.trim() !== (value as string).trim() &&
          'was changed');
      if (fault)
        faults.push(
          `${name} ${fault}: ${place} ${field} = ${JSON.stringify(value).slice(0, 60)} gave ${reply.status} ${reply.text?.slice(0, 150)}`,
        );
    }

    const takesFilter = parameters.some((parameter) => parameter.name === 'filter');
    const inputs = [
      ...parameters
        .filter((parameter) => parameter.in !== 'header')
        .map((parameter) => [parameter.name, parameter.in]),
      ...parameters
        .filter((parameter) => takesFilter && parameter.in === 'query')
        .map((parameter) => [parameter.name, 'filter']),
      ...Object.keys(bodySchema?.properties ?? {}).map((field) => [field, 'body']),
    ];
    for (const [field, place] of inputs) {
      const numRuns = place === 'body' ? RUNS * 3 : Math.ceil(RUNS / 3);
      const values = fc.sample(place === 'body' || place === 'filter' ? oddValue : oddText, {
        seed: SEED * 1_000_000 + tried,
        numRuns,
      });
      for (const value of values) await send(field, value, place);
    }
  }
  expect(faults).toEqual([]);
  expect(tried).toBeGreaterThan(operations.length * RUNS);
}, 600_000);

// What is timed. Reads come from the OpenAPI document, so a new route, filter or sort is timed without being listed.
import { readFileSync } from 'node:fs';
import { WORDS } from './data-set.mjs';
import { any, upTo } from './draws.mjs';
import { call } from './server.mjs';

const { paths } = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));
const PAGE = 'range=[0,24]';
const UNCOUNTED = 'total=false';
/** Besides lists, the calls that count orders or their activities. */
const COUNTING = /\/(dashboard|stats|monthly_stats|as_order_activities)\//;
/** Lists with fewer rows than this get one case, since no filter can make them slow. */
const SMALL_LIST = 150;

const word = (list) => any(WORDS[list].split(' '));
const dayWithin = (days) => new Date(Date.now() - upTo(days) * 864e5).toISOString().slice(0, 10);

/** Each is drawn afresh for every request. */
const SEARCHES = {
  'one character': () => any([...word('fault')]),
  'two characters': () => word('fault').slice(-2),
  'a company': () => word('brand') + word('trade'),
  'two words': () => `${word('city')} ${word('fault')}`,
  pinyin: () => any(['chengchuan', 'yunshan', 'szls', 'wanglei']),
  'the tail of a number': () => String(1000 + upTo(8999)),
};

function valuesOf({ name, schema }) {
  const { type, enum: choices, format } = schema.items ?? schema;
  if (name === 'q') return Object.entries(SEARCHES);
  if (choices) return [choices[0], choices.at(-1)].map((choice) => [choice, () => choice]);
  if (type === 'boolean') return [true, false].map((flag) => [flag, () => flag]);
  if (type === 'integer')
    return [
      ['an id', () => upTo(/server|operator|user/.test(name) ? 58 : /product|software/.test(name) ? 3 : 80)],
    ];
  return format === 'date' ? [['a day', () => dayWithin(1400)]] : [];
}

function listCases(path, parameters, total) {
  const cases = [['', () => PAGE]];
  const alsoUncounted = () =>
    cases.flatMap(([label, query]) => [
      [label, query],
      [`${label} ${UNCOUNTED}`.trim(), () => `${query()}&${UNCOUNTED}`],
    ]);
  if (total < SMALL_LIST) return alsoUncounted();
  for (const parameter of parameters.filter(
    (each) => each.in === 'query' && !['lang', 'total'].includes(each.name),
  )) {
    for (const [label, draw] of valuesOf(parameter))
      cases.push([`${parameter.name}=${label}`, () => `${PAGE}&${parameter.name}=${draw()}`]);
  }
  const sorts = /Fields: (.*)\./
    .exec(parameters.find(({ name }) => name === 'sort').description)[1]
    .split(', ');
  for (const field of sorts)
    cases.push([`sort=${field}`, () => `${PAGE}&sort=["${field}","${any(['ASC', 'DESC'])}"]`]);
  const latePage = () =>
    ((first) => `range=[${first},${first + 24}]`)(Math.floor((total * (50 + upTo(40))) / 100));
  return [...alsoUncounted(), ['a late page', latePage]];
}

const QUERIES = {
  '/api/search/': Object.entries(SEARCHES).map(([label, draw]) => [`q=${label}`, () => `q=${draw()}`]),
  '/api/aftersales-orders/dashboard/': [30, 365, 1500].map((days) => [
    `${days} days`,
    () => `from=${new Date(Date.now() - days * 864e5).toISOString().slice(0, 10)}`,
  ]),
  '/api/site/page/': [['', () => `name=${any(['home', 'about'])}`]],
  '/api/media/{path}': [['size=640', () => 'size=640']],
};

export async function readCases(server, { headers, known }) {
  const totalOf = async (path, caller) => {
    const reply = await call(server.origin, { path: `${path}?${PAGE}`, headers: caller });
    return Number(reply.headers['content-range']?.split('/')[1] ?? 0);
  };
  const cases = [];
  for (const [template, { get }] of Object.entries(paths)) {
    if (!get) continue;
    const caller = headers[get['x-access'].audience];
    const fixed = Object.entries(known).find(([start]) => template.startsWith(start))?.[1];
    const records =
      !fixed && template.includes('{') ? await totalOf(template.slice(0, template.indexOf('{')), caller) : 0;
    const path = () => template.replace(/\{\w+\}/, fixed ?? upTo(records || 1));
    const isList = get.parameters?.some(({ name }) => name === 'range') && !template.endsWith('/export/');
    const whole = template.endsWith('/export/') ? [['csv, every row', () => 'format=csv']] : [['', () => '']];
    const variants =
      QUERIES[template] ??
      (isList ? listCases(template, get.parameters, await totalOf(path(), caller)) : whole);
    for (const [label, query] of variants) {
      const kind = template.endsWith('/export/') ? 'export' : 'read';
      cases.push({
        kind,
        counts: COUNTING.test(template) || (isList && !label.includes(UNCOUNTED)),
        name: `GET ${template} ${label}`.trim(),
        draw: () => ({ path: encodeURI(`${path()}?${query()}`), headers: caller }),
      });
    }
  }
  return cases;
}

export function writeCases({ headers }, orders) {
  const order = () => upTo(orders);
  const text = () => `${word('machine')}${word('fault')}，${word('plea')}`;
  const contact = () => ({
    contact_name: word('surname') + word('given'),
    company_name: `${word('city')}${word('brand')}公司`,
    phone_number: `17${100_000_000 + upTo(899_999_999)}`,
  });
  const write = (method, template, body, caller = headers.staff) => ({
    kind: 'write',
    name: `${method} ${template}`,
    draw: () => ({ method, path: template.replace('{id}', order()), body: body(), headers: caller }),
  });
  return [
    write('POST', '/api/aftersales-orders/', () => ({
      ...contact(),
      details: text(),
      customer_id: upTo(30),
      served_by_ids: [2 + upTo(3), 10 + upTo(40)],
    })),
    write('PUT', '/api/aftersales-orders/{id}/', () => ({ details: text(), priority: any(['high', 'low']) })),
    write('POST', '/api/aftersales-orders/{id}/change_status/', () => ({ status: 'processing' })),
    write('POST', '/api/aftersales-orders/{id}/assign_server/', () => ({ server: 10 + upTo(40) })),
    write('POST', '/api/aftersales-order-service-logs/', () => ({
      after_sales_order: order(),
      type: 'phone_call',
      content: text(),
    })),
    write('POST', '/api/aftersales-order-messages/', () => ({
      after_sales_order: order(),
      body: text(),
      is_public: true,
    })),
    write('POST', '/api/customers/', contact),
    write('POST', '/api/devices/upload_info/', () => ({ cpu_sn: 'CPU-1' }), headers.device),
  ];
}

export function pageCases() {
  const pages = [
    '',
    '/about',
    '/after',
    '/contact',
    '/download',
    '/solutions',
    '/products',
    '/products/1',
    '/sitemap.xml',
  ];
  return pages.map((page) => ({
    kind: 'page',
    name: `GET /{lang}${page}`,
    draw: () => ({ path: `/${any(['zh-hans', 'en'])}${page}` }),
  }));
}

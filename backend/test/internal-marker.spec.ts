import { LOCALES, PUBLIC_PATHS } from '@app/contract';
import supertest from 'supertest';
import { addPicture, makeFile, makeProduct } from './catalogue-factories';
import { bodyOf, browserHeaders } from './client';
import { labelTokenOf, makeMachine } from './device-factories';
import { makeCustomer, orderFields, SIGNATURE } from './factories';
import { operationsOf } from './operations';
import { PASSWORD, useTestApp } from './test-app';

const t = useTestApp({ env: { PUBLIC_URL: 'https://beamdesk.example' } });

/** In every field that only staff may see. */
const INTERNAL = 'XINTERNALX';
/** In all that belongs to the machine's owner, which neither a stranger nor another customer may see. */
const OWNERS = 'XOWNERX';
/** In a download for those who bought the software, and for their machines. */
const BOUGHT = 'XBOUGHTX';
const PICTURE = Buffer.from(SIGNATURE.split(',')[1], 'base64');

let world;

/** One order from a label, with everything that can hang on it. */
beforeAll(async () => {
  const { customer, software, device, machine } = await makeMachine(t);
  const put = (path, body) => bodyOf(t.admin.put(path, body));
  await put(`/customers/${customer.id}/`, {
    remark: INTERNAL,
    company_name: OWNERS,
    full_name: OWNERS,
    address: OWNERS,
  });
  await put(`/devices/${device.id}/`, { name: OWNERS });
  await t.admin.create('/product-orders/', {
    customer: customer.id,
    software: software.id,
    quantity: 1,
    remark: INTERNAL,
  });
  const draft = await makeProduct(t, { name: INTERNAL, tags: [INTERNAL], is_active: false });
  const published = await makeProduct(t, { name: 'published machine' });
  const productFile = (marker, fields) =>
    makeFile(t, { name: marker, tags: marker, software: software.id, products: published.id, ...fields }, [
      `${marker}.txt`,
      Buffer.from(marker),
    ]);
  const unpublished = [
    await addPicture(t, 'thumbnails', draft),
    await productFile(INTERNAL, { is_active: false }),
  ];
  const ownersDownload = await productFile(BOUGHT, { customers_only: true });
  await t.visitor.create('/contact-requests/', {
    name: INTERNAL,
    company_name: INTERNAL,
    gender: 'male',
    phone: '13700000000',
    desired_contact: 'phone',
    product_id: published.id,
  });
  await t.admin.create('/saved-replies/', { title: INTERNAL, body: INTERNAL });
  const engineer = await t.staff('engineer');
  await put(`/users/${engineer.id}/`, {
    username: INTERNAL,
    full_name: INTERNAL,
    display_name: INTERNAL,
    email: `${INTERNAL}@example.com`,
  });

  const label = await labelTokenOf(t, device);
  const { token } = await t.visitor.create('/fault-reports/', orderFields({ label }));
  const [{ id }] = await t.admin.read('/aftersales-orders/');
  const add = (resource, fields) =>
    engineer.create(`/aftersales-order-${resource}/`, { after_sales_order: id, ...fields });
  const attach = (name, content, is_public) =>
    bodyOf(
      engineer
        .post('/aftersales-order-attachments/')
        .field({ after_sales_order: id, is_public })
        .attach('file', content, name),
      201,
    );

  await put(`/aftersales-orders/${id}/`, {
    internal_notes: INTERNAL,
    served_by_ids: [engineer.id],
    priority: 'low',
    contact_name: OWNERS,
  });
  await add('activities', { subject: INTERNAL, description: INTERNAL });
  await add('logistics', { type: 'outbound', remark: INTERNAL, tracking_number: OWNERS });
  await add('service-logs', { type: 'phone_call', content: INTERNAL, remark: INTERNAL });
  await add('messages', { body: INTERNAL });
  await add('messages', { body: 'for everyone', is_public: true });
  const hidden = [
    ...unpublished,
    await attach(`${INTERNAL}.txt`, Buffer.from(INTERNAL), false),
    await attach(`${INTERNAL}.png`, PICTURE, false),
  ];
  await attach('shown.png', PICTURE, true);
  const work = {
    content: INTERNAL,
    internal_report: INTERNAL,
    customer_summary: 'mended',
    problem_category: 'OTHER',
    resolution_status: 'RESOLVED',
  };
  await engineer
    .post(`/aftersales-orders/${id}/finish/`, {
      ...work,
      parts: [{ name: 'lens' }],
      signer: OWNERS,
      signature: SIGNATURE,
    })
    .expect(200);

  const owner = await t.customer(customer);
  await owner.create(`/cust-as-order/${id}/messages/`, { body: OWNERS });
  const ownersFile = await bodyOf(
    owner.post(`/cust-as-order/${id}/attachments/`).attach('file', Buffer.from(OWNERS), `${OWNERS}.txt`),
    201,
  );
  world = {
    id,
    token,
    label,
    owner,
    machine,
    hidden,
    ownersFiles: [ownersFile, ownersDownload],
    products: [draft.id, published.id],
    login: { phone_number: customer.phone_number, auth_code: customer.auth_code },
    other: await t.customer(await makeCustomer(t)),
  };
}, 60_000);

/** The text of every documented GET that the caller can make, with every id and token there is, and of the files linked. */
async function everythingSeenBy(caller) {
  const paths = operationsOf(t)
    .operations.filter(({ method }) => method === 'get')
    .flatMap(({ path }) =>
      path.includes('{')
        ? [1, 2, 3, world.token, world.label].map((value) => path.replace(/\{\w+\}/g, value))
        : [path],
    );
  const textOf = async (path) => {
    const { text, body, headers } = await caller.get(path).buffer();
    return `${path} ${text ?? body} ${headers['content-disposition']}`;
  };
  const replies = await Promise.all(paths.map(textOf));
  const linked = [...replies.join().matchAll(/"\/api(\/media\/[^"]+)"/g)].map(([, path]) => path);
  return [...replies, ...(await Promise.all(linked.map(textOf)))];
}

/** The HTML of every page of the site and the portal, with the data that it carries, and what crawlers read. */
async function everyPage(headers: Record<string, string>) {
  const paths = [
    ...Object.values(PUBLIC_PATHS),
    ...world.products.flatMap((id) => [
      `/products/${id}`,
      `/preview/products/${id}`,
      `/contact?product=${id}`,
    ]),
    ...['', '/orders/new', `/orders/${world.id}`, '/devices', '/downloads', '/profile'].map(
      (path) => `/portal${path}`,
    ),
    '/devices/register',
    `/report/${world.label}`,
    `/track/${world.token}`,
    '/sitemap.xml',
  ];
  const pages: string[] = [];
  for (const path of LOCALES.flatMap((locale) => paths.map((each) => `/${locale}${each}`))) {
    const { status, text } = await supertest(t.origin).get(path).set(headers).buffer();
    expect(status).toBeLessThan(500);
    pages.push(`${path} ${text}`);
  }
  return pages;
}

const holding = (texts: string[], marker: string) =>
  texts.filter((text) => text.toUpperCase().includes(marker));

it('shows the owner their own things, and nothing internal', async () => {
  const seen = await everythingSeenBy(world.owner);
  expect(holding(seen, INTERNAL)).toEqual([]);
  expect(holding(seen, OWNERS).length).toBeGreaterThan(4);
  expect(seen.join()).not.toMatch(/"(priority|served_by|operator|internal_)\w*":/);
  expect(await world.owner.read('/cust-as-order/', { q: INTERNAL })).toEqual([]);
});

it.each(['visitor', 'other', 'machine'])(
  'shows %s, even with the label and the private link, nothing internal and nothing of the owner',
  async (who) => {
    const seen = await everythingSeenBy(world[who] ?? t.visitor);
    expect([...holding(seen, INTERNAL), ...holding(seen, OWNERS)]).toEqual([]);
    expect(holding(seen, BOUGHT).length > 0).toBe(who === 'machine');
    expect(holding(seen, 'FOR EVERYONE')).toHaveLength(1);
  },
);

it('renders nothing internal or of the owner into a page, whoever asks first and whoever gets it from the cache', async () => {
  const logins = await Promise.all([
    t.visitor.post('/auth/login/', { username: 'admin', password: PASSWORD }).expect(200),
    t.visitor.post('/customer-auth/login/', world.login).expect(200),
  ]);
  const Cookie = logins.map((login) => browserHeaders(login).Cookie).join('; ');
  const pages = [...(await everyPage({ Cookie })), ...(await everyPage({}))];
  expect([INTERNAL, OWNERS, BOUGHT].flatMap((marker) => holding(pages, marker))).toEqual([]);
  expect(holding(pages, 'PUBLISHED MACHINE').length).toBeGreaterThan(10);
});

it('gives outsiders no internal file or thumbnail, even by its exact address', async () => {
  const unsigned = world.ownersFiles.map(({ url }) => url.split('?')[0]);
  for (const caller of [t.visitor, world.other, world.owner]) {
    for (const url of [
      ...world.hidden.map((file) => file.url),
      ...(caller === world.owner ? [] : unsigned),
    ]) {
      for (const query of [{}, { size: 160 }]) await caller.get(url.slice('/api'.length), query).expect(404);
    }
  }
});

it('puts nothing internal on the printed report, while staff do see the marker', async () => {
  const report = JSON.stringify(await t.admin.read(`/aftersales-orders/${world.id}/service_report/`));
  expect([report.includes('mended'), report.includes(INTERNAL)]).toEqual([true, false]);
  expect(holding(await everythingSeenBy(t.admin), INTERNAL).length).toBeGreaterThan(15);
});

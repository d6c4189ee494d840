import { hash, randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEDIA_LIMITS } from '@app/contract';
import { parse } from 'content-disposition';
import { download, makeFile, makeProduct, sendForm, storedKeys } from '../../../test/catalogue-factories';
import { bodyOf } from '../../../test/client';
import { makeOrder } from '../../../test/factories';
import { useTestApp } from '../../../test/test-app';
import { sql } from '../../common/records';
import { Storage } from '../../common/storage';
import { Config } from '../../config';

const t = useTestApp();
const file: [string, Buffer] = ['a.zip', randomBytes(300_000)];
const PART = '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n';

async function drafts() {
  const names = await readdir(t.app.get(Config).dataDir, { recursive: true });
  return names.filter((name) => name.endsWith('.draft'));
}

async function everythingKept() {
  return [await storedKeys(t), await drafts(), await t.db.rows(sql`SELECT path FROM media_files`)];
}

async function until(condition: () => Promise<boolean>) {
  while (!(await condition())) await sleep(10);
}

function startUpload(length: number) {
  const headers = {
    ...t.admin.headers,
    'Content-Type': 'multipart/form-data; boundary=edge',
    'Content-Length': length,
  };
  return httpRequest(`${t.origin}/api/product-files/`, { method: 'POST', headers }).on('error', () => {});
}

describe('a stored file', () => {
  it.each(['打标软件 V2.1（64位）#1.zip', '50% off; a=b&c?.pdf', 'naïve 😀.txt', 'no-extension'])(
    'keeps the name %s',
    async (name) => {
      const made = await makeFile(t, {}, [name, file[1]]);
      expect(made).toMatchObject({ name, file_name: name, size: 300_000, sha256: hash('sha256', file[1]) });
      const reply = await download(t.visitor, made.url).expect(200);
      expect(parse(reply.headers['content-disposition'])).toMatchObject({
        type: 'attachment',
        parameters: { filename: name },
      });
      expect(reply.body.equals(file[1])).toBe(true);
    },
  );

  it('resumes, unless the earlier part came from other bytes', async () => {
    const { url } = await makeFile(t, {}, file);
    const first = await download(t.visitor, url)
      .set('Range', 'bytes=0-99')
      .expect(206)
      .expect('Content-Range', 'bytes 0-99/300000');
    const rest = await download(t.visitor, url)
      .set({ Range: 'bytes=100-', 'If-Range': first.headers.etag })
      .expect(206);
    expect(Buffer.concat([first.body, rest.body]).equals(file[1])).toBe(true);

    await download(t.visitor, url)
      .set({ Range: 'bytes=100-', 'If-Range': '"other"' })
      .expect(200)
      .expect('Content-Length', '300000');
    await download(t.visitor, url)
      .set('Range', 'bytes=300000-')
      .expect(416)
      .expect('Content-Range', 'bytes */300000');
    await download(t.visitor, url).set('If-None-Match', first.headers.etag).expect(304);
    await t.visitor.call('head', url.replace('/api', '')).expect(200).expect('Content-Length', '300000');
  });

  it.each([
    ['page.html', '<script>alert(1)</script>'],
    ['logo.svg', '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'],
    ['code.js', 'alert(1)'],
  ])('never runs %s on our origin', async (name, text) => {
    const { url } = await makeFile(t, {}, [name, Buffer.from(text)]);
    const { headers } = await download(t.visitor, url, { size: 320 }).expect(200);
    expect(headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    });
  });

  it.each(['product-files/none', 'product-files/..%2F..%2Fsecret', 'product-files/%00', 'other/a', 'a'])(
    'is not found at %s',
    async (path) => {
      expect((await bodyOf(t.admin.get(`/media/${path}`), 404)).code).toBe('record.not_found');
    },
  );
});

describe('a failed upload leaves neither row nor file', () => {
  let before: unknown;
  beforeEach(async () => {
    before = await everythingKept();
  });
  afterEach(async () => {
    expect(await everythingKept()).toEqual(before);
  });

  it.each([
    ['version', { version: 'v'.repeat(51) }, { file }],
    ['software', { software: 999_999 }, { file }],
    ['products', { products: [999_999] }, { file }],
    ['software', { customers_only: true }, { file }],
    ['file', { name: 'none' }, {}],
    ['file', {}, { other: file }],
    ['file', { file: 'text' }, {}],
    ['file', {}, { file: ['empty.zip', Buffer.alloc(0)] as typeof file }],
    ['file', {}, { file, other: file }],
  ])('when %s is wrong (%#)', async (field, fields, files) => {
    const { errors } = await bodyOf(sendForm(t.admin, 'post', '/product-files/', fields, files), 400);
    expect(Object.keys(errors)).toEqual([field]);
  });

  it('when the caller may not upload', async () => {
    await sendForm(
      await t.staff('viewer'),
      'post',
      '/product-files/',
      {},
      { file: ['a.zip', Buffer.from('a')] },
    ).expect(403);
  });

  it('when the form is cut short', async () => {
    const reply = t.admin
      .post('/product-files/')
      .type('multipart/form-data; boundary=edge')
      .send(`${PART}half`);
    expect((await bodyOf(reply, 400)).code).toBe('request.malformed');
  });

  it('when the connection breaks', async () => {
    const request = startUpload(10_000_000);
    request.write(PART + 'x'.repeat(200_000));
    await until(async () => (await drafts()).length > 0);
    request.destroy();
    await until(async () => (await drafts()).length === 0);
  });

  it('when its stated length is too great, without reading it', async () => {
    const request = startUpload(2 * MEDIA_LIMITS.productFileBytes);
    const status = await new Promise((resolve) =>
      request.on('response', (reply) => resolve(reply.statusCode)).write(PART),
    );
    request.destroy();
    expect(status).toBe(413);
  });

  it('when it turns out too large', async () => {
    const image: typeof file = ['big.jpg', Buffer.alloc(MEDIA_LIMITS.pictureBytes + 1)];
    const reply = sendForm(
      t.admin,
      'post',
      '/product-previews/',
      { product: (await makeProduct(t)).id },
      { image },
    );
    expect((await bodyOf(reply, 413)).message).toContain('25 MB');
  });

  it('when the disk is full', async () => {
    jest
      .spyOn(t.app.get(Storage), 'put')
      .mockRejectedValueOnce(Object.assign(new Error('full'), { code: 'ENOSPC' }));
    expect((await bodyOf(sendForm(t.admin, 'post', '/product-files/', {}, { file }), 507)).code).toBe(
      'server.disk_full',
    );
  });
});

it('stores a repeated upload once, and refuses other content under the same key', async () => {
  const client = t.admin.with({ 'Idempotency-Key': 'once' });
  const send = (bytes: Buffer) =>
    sendForm(client, 'post', '/product-files/', { version: '1' }, { file: ['a.zip', bytes] });
  const first = await bodyOf(send(file[1]), 201);
  const kept = await everythingKept();

  expect(await bodyOf(send(file[1]), 201)).toEqual(first);
  await send(randomBytes(file[1].length)).expect(409);
  expect(await everythingKept()).toEqual(kept);
  await download(t.visitor, first.url).expect(200);
});

it('lets an attached video play in the page, whatever it is called, and nothing else', async () => {
  const fields = { after_sales_order: (await makeOrder(t)).id };
  const headersOf = async (attached: typeof file) => {
    const { url } = await bodyOf(
      sendForm(t.admin, 'post', '/aftersales-order-attachments/', fields, { file: attached }),
      201,
    );
    const { headers } = await download(t.admin, url).set('Range', 'bytes=0-').expect(206);
    return [headers['content-type'], parse(headers['content-disposition']).type];
  };
  expect(await headersOf(['clip', Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  ')])).toEqual([
    'video/mp4',
    'inline',
  ]);
  expect(await headersOf(['clip.mp4', Buffer.from('<html></html>')])).toEqual([
    'application/octet-stream',
    'attachment',
  ]);
});

it('stops storing a visitor’s uploads after sixty in an hour', async () => {
  const send = () =>
    sendForm(
      t.visitor,
      'post',
      '/order-links/unknown/attachments/',
      {},
      { file: ['a.log', Buffer.from('a')] },
    );
  for (let count = 0; count < 60; count++) expect((await send()).status).not.toBe(429);
  const put = jest.spyOn(t.app.get(Storage), 'put').mockClear();
  await send().expect(429);
  expect(put).not.toHaveBeenCalled();
});

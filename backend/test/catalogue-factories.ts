import sharp from 'sharp';
import { Jobs } from '../src/common/jobs';
import { Storage } from '../src/common/storage';
import { bodyOf, type Client } from './client';
import { unique, type TestApp } from './test-app';

export function makeSoftware({ admin }: TestApp, fields: object = {}) {
  return admin.create('/product-software/', {
    name: `测试软件${unique()}`,
    version: '1.0',
    encryption: 'md5 no.1',
    ...fields,
  });
}

export function buySeats(
  { admin }: TestApp,
  customer: { id: number },
  software: { id: number },
  quantity = 1,
) {
  return admin.create('/product-orders/', { customer: customer.id, software: software.id, quantity });
}

export function makeProduct({ admin }: TestApp, fields: object = {}) {
  return admin.create('/product-displays/', { name: `测试打标机${unique()}`, tags: [], ...fields });
}

/** A multipart call. A list repeats its field, and a `[name, bytes]` in `files` is a file. */
export function sendForm(
  client: Client,
  method: string,
  path: string,
  fields: object,
  files: Record<string, [string, Buffer]> = {},
) {
  const request = client.call(method, path);
  for (const [field, value] of Object.entries(fields)) request.field(field, value);
  for (const [field, [filename, bytes]] of Object.entries(files)) request.attach(field, bytes, { filename });
  return request;
}

export function makeFile(
  { admin }: TestApp,
  fields: object = {},
  file: [string, Buffer] = ['setup.zip', Buffer.from('installer')],
) {
  return bodyOf(sendForm(admin, 'post', '/product-files/', fields, { file }), 201);
}

/** A plain picture, to be given a format: `picture().jpeg().toBuffer()`. */
export function picture(width = 800, height = 600) {
  return sharp({ create: { width, height, channels: 3, background: '#c03020' } });
}

export async function addPicture(
  { admin }: TestApp,
  kind: 'previews' | 'thumbnails',
  product: { id: number },
  bytes?: Buffer,
) {
  const image: [string, Buffer] = ['正面.jpg', bytes ?? (await picture().jpeg().toBuffer())];
  return bodyOf(sendForm(admin, 'post', `/product-${kind}/`, { product: product.id }, { image }), 201);
}

/** Follows a record's `url`. */
export function download(client: Client, url: string, query?: object) {
  return client.get(url.replace(/^\/api/, ''), query).responseType('blob');
}

/** The key of every file in storage, once those that are waiting to be deleted have gone. */
export async function storedKeys(t: TestApp) {
  await t.app.get(Jobs).runDue();
  const keys: string[] = [];
  for await (const { key } of t.app.get(Storage).list()) keys.push(key);
  return keys.sort();
}

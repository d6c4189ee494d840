import { crc32 } from 'node:zlib';
import { PICTURE_WIDTHS } from '@app/contract';
import fc from 'fast-check';
import sharp from 'sharp';
import {
  addPicture,
  download,
  makeProduct,
  picture,
  sendForm,
  storedKeys,
} from '../../../test/catalogue-factories';
import { bodyOf } from '../../../test/client';
import { useTestApp } from '../../../test/test-app';
import { widthFor } from './pictures';

const t = useTestApp();

async function upload(bytes: Buffer) {
  return addPicture(t, 'previews', await makeProduct(t), bytes);
}

async function fetched(url: string, size?: string) {
  return sharp((await download(t.visitor, url, { size }).expect(200)).body).metadata();
}

/** A small PNG whose header claims another size. */
async function pngClaiming(width: number, height: number) {
  const bytes = await picture(8, 8).png().toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

it('stores a phone’s photo upright and without its position', async () => {
  const photo = await picture(800, 600)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '31/1 18/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });

  const made = await upload(photo);
  expect(made).toMatchObject({ name: '正面.jpg', width: 600, height: 800 });
  for (const size of [undefined, '1920']) {
    const { width, height, exif, orientation } = await fetched(made.url, size);
    expect([width, height, exif, orientation]).toEqual([600, 800, undefined, undefined]);
  }
});

it('serves WebP at the next cached width, keeps transparency, and never enlarges', async () => {
  const { url } = await upload(await picture(1000, 500).ensureAlpha(0.5).png().toBuffer());
  const before = await storedKeys(t);
  const sizes = ['300', '301', '320', '2000x200', '5000', '1100'];
  const served = await Promise.all(sizes.map((size) => fetched(url, size)));
  expect(served.map(({ width }) => width)).toEqual([320, 320, 320, 480, 1000, 1000]);
  expect(served[0]).toMatchObject({ format: 'webp', hasAlpha: true, height: 160 });
  expect(await storedKeys(t)).toHaveLength(before.length + 3);
});

it.each(['0', '-1', 'big', '10x', '1e9'])('refuses the size %s', async (size) => {
  const { url } = await upload(await picture().gif().toBuffer());
  expect((await bodyOf(t.visitor.get(url.replace('/api', ''), { size }), 400)).errors).toHaveProperty('size');
});

it.each([
  ['Most Compatible', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
  ['is not a JPEG', () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
  ['damaged', async () => (await picture().jpeg().toBuffer()).subarray(0, 900)],
  ['100 megapixels', () => pngClaiming(10_001, 10_000)],
])('refuses a picture with a message that says "%s"', async (message, bytes) => {
  const before = await storedKeys(t);
  const english = t.admin.with({ 'Accept-Language': 'en' });
  const fields = { product: (await makeProduct(t)).id };
  const { errors } = await bodyOf(
    sendForm(english, 'post', '/product-previews/', fields, { image: ['a.jpg', await bytes()] }),
    400,
  );
  expect(errors.image[0]).toContain(message);
  expect(await storedKeys(t)).toEqual(before);
});

it('picks the smallest cached width that is enough', () => {
  const side = fc.integer({ min: 1, max: 4000 });
  fc.assert(
    fc.property(side, side, side, (asked, width, height) => {
      const enough = PICTURE_WIDTHS.filter((each) => each >= asked || each >= width);
      expect(widthFor(String(asked), { width, height })).toBe(Math.min(1920, ...enough));
    }),
    { seed: 1 },
  );
});

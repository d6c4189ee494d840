import { join } from 'node:path';
import { openStorage, type Storage } from '../../src/common/storage';
import { readSettings } from '../../src/config';
import { useInstallations } from '../installations';
import { runCommand } from '../product-process';
import { filesIn, itStoresFiles } from '../storage-contract';
import { startS3 } from './services';

let s3: Awaited<ReturnType<typeof startS3>>;
let settings: Record<string, string>;
let storage: Storage;
const installations = useInstallations();

beforeAll(async () => {
  s3 = await startS3();
  settings = await s3.createBucket('files');
  storage = await openStorage(readSettings(settings));
});
afterAll(() => s3.stop());

describe('files in S3', () => {
  itStoresFiles(() => storage);

  it.each([{ S3_BUCKET: 'no-such-bucket' }, { S3_SECRET_ACCESS_KEY: 'wrong' }])(
    'refuses to open with %j',
    async (wrong) => {
      await expect(openStorage(readSettings({ ...settings, ...wrong }))).rejects.toThrow(
        'Check the S3_ settings',
      );
    },
  );

  it('lists past the first thousand', async () => {
    const keys = Array.from({ length: 1010 }, (_, index) => `many/${index}`);
    for (const key of keys) await storage.put(key, Buffer.alloc(0));
    const listed = [];
    for await (const { key } of storage.list('many')) listed.push(key);
    expect(listed.sort()).toEqual(keys.sort());
  });

  it('moves files from disk to S3 and back, by backup and restore', async () => {
    let from: Record<string, string> = await installations.create();
    await (await openStorage(readSettings(from))).put('media/a.bin', Buffer.alloc(7_000_000, '激光'));
    const files = await filesIn(await openStorage(readSettings(from)));
    for (const bucket of [await s3.createBucket('moved'), {}]) {
      const to = { ...(await installations.create({ empty: true })), ...bucket };
      expect(await runCommand(['backup', 'a.tar'], from)).toMatchObject({ code: 0 });
      expect(await runCommand(['restore', join(from.DATA_DIR, 'a.tar')], to)).toMatchObject({ code: 0 });
      expect(await filesIn(await openStorage(readSettings(to)))).toEqual(files);
      from = to;
    }
  });
});

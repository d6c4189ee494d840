import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Storage } from '../src/common/storage';

/** Every file's bytes, by key. */
export async function filesIn(storage: Storage, folder?: string) {
  const files: Record<string, string> = {};
  for await (const { key } of storage.list(folder))
    files[key] = (await buffer(await storage.read(key))).toString('base64');
  return files;
}

/** What any `Storage` must do. */
export function itStoresFiles(open: () => Storage) {
  it('gives back a large stream whole, and by range', async () => {
    const content = randomBytes(12 * 1024 * 1024);
    await open().put('large/a.bin', Readable.from([content.subarray(0, 100), content.subarray(100)]));
    expect(await open().size('large/a.bin')).toBe(content.length);
    expect((await buffer(await open().read('large/a.bin'))).equals(content)).toBe(true);
    expect(await buffer(await open().read('large/a.bin', { start: 5, end: 9 }))).toEqual(
      content.subarray(5, 10),
    );
  });

  it('lists a folder and nothing beside it, empty files included', async () => {
    for (const key of ['list/a', 'list/deep/b', 'listing/c']) await open().put(key, Buffer.alloc(0));
    expect(await filesIn(open(), 'list')).toEqual({ 'list/a': '', 'list/deep/b': '' });
    expect(await filesIn(open(), 'nothing')).toEqual({});
  });

  it('treats a deleted file as missing, and deletes it again without complaint', async () => {
    await open().put('gone/a', Buffer.from('x'));
    await open().delete('gone/a');
    await open().delete('gone/a');
    expect([await open().read('gone/a'), await open().size('gone/a')]).toEqual([undefined, undefined]);
  });

  it.each([0, 1000, 6 * 1024 * 1024])(
    'keeps nothing of a stream that fails after %i bytes',
    async (length) => {
      async function* failing() {
        yield randomBytes(length);
        throw new Error('the sender went away');
      }
      await expect(open().put('broken/a', Readable.from(failing()))).rejects.toThrow('the sender went away');
      expect(await filesIn(open(), 'broken')).toEqual({});
    },
  );

  it.each(['', '../a', 'a/../../b', '/a', 'a//b', 'a\\b', '.drafts/a', 'a\0'])(
    'refuses the key %j',
    async (key) => {
      await expect(open().put(key, Buffer.from('x'))).rejects.toThrow('Not a storage key');
      await expect(open().read(key)).rejects.toThrow('Not a storage key');
    },
  );
}

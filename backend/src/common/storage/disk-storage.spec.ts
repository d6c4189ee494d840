import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itStoresFiles } from '../../../test/storage-contract';
import { DiskStorage } from './disk-storage';

describe('files on disk', () => {
  const root = mkdtempSync(join(tmpdir(), 'beamdesk-storage-'));
  const storage = new DiskStorage(root);
  afterAll(() => rmSync(root, { recursive: true }));

  itStoresFiles(() => storage);

  it('removes a draft that a killed process left, and spares one still being written', async () => {
    await storage.put('a', Buffer.from('x'));
    const [old, recent] = [`.${randomUUID()}.draft`, `.${randomUUID()}.draft`];
    for (const name of [old, recent]) writeFileSync(join(root, '.drafts', name), 'half');
    utimesSync(join(root, '.drafts', old), 0, 0);
    await storage.tidy();
    expect(readdirSync(join(root, '.drafts'))).toEqual([recent]);
  });
});

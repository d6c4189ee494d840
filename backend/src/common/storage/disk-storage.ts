import { mkdirSync } from 'node:fs';
import { open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import type { Readable } from 'node:stream';
import { flushToDisk } from './flush-to-disk';
import { ignoreMissing } from './ignore-missing';
import { type ByteRange, checkedKey, isStorageKey, Storage, type StoredFile } from './storage';
import { removeAbandonedDrafts, writeWholeFile } from './write-whole-file';

export class DiskStorage extends Storage {
  private readonly drafts: string;

  constructor(private readonly root: string) {
    super();
    this.drafts = join(root, '.drafts');
  }

  async put(key: string, content: Readable | Buffer): Promise<void> {
    const path = this.pathOf(key);
    // Nothing is awaited before the write starts, or an early error of the stream would have no listener.
    const firstNewFolder = mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    mkdirSync(this.drafts, { recursive: true, mode: 0o700 });
    await writeWholeFile(path, content, this.drafts);
    for (
      let folder = dirname(path);
      firstNewFolder && folder.startsWith(firstNewFolder);
      folder = dirname(folder)
    ) {
      await flushToDisk(dirname(folder));
    }
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    return (await open(this.pathOf(key)).catch(ignoreMissing))?.createReadStream(range);
  }

  async size(key: string): Promise<number | undefined> {
    const stats = await stat(this.pathOf(key)).catch(ignoreMissing);
    return stats?.isFile() ? stats.size : undefined;
  }

  async delete(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  async *list(folder = ''): AsyncIterable<StoredFile> {
    const path = folder ? this.pathOf(folder) : this.root;
    for (const entry of (await readdir(path, { withFileTypes: true }).catch(ignoreMissing)) ?? []) {
      const key = posix.join(folder, entry.name);
      if (!isStorageKey(key)) continue;
      if (entry.isDirectory()) {
        yield* this.list(key);
        continue;
      }
      const size = await this.size(key);
      if (size !== undefined) yield { key, size };
    }
  }

  tidy(): Promise<void> {
    return removeAbandonedDrafts(this.drafts);
  }

  private pathOf(key: string): string {
    return join(this.root, checkedKey(key));
  }
}

import { join } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { DiskStorage, type Storage } from '../../../common/storage';

const SUFFIX = '.gz';

/** A failure of either stream reaches whoever reads the result. */
const through = (source: Readable, transform: NodeJS.ReadWriteStream & Readable): Readable =>
  pipeline(source, transform, () => {});

/** One copy of each file for all the automatic backups in a folder. Gzip is there for its checksum, not to shrink. */
export class FilePool {
  private readonly copies: DiskStorage;

  constructor(backupFolder: string) {
    this.copies = new DiskStorage(join(backupFolder, 'files'));
  }

  /** False when the file has gone from the storage since it was listed. */
  async add(key: string, storage: Storage): Promise<boolean> {
    if ((await this.copies.size(key + SUFFIX)) !== undefined) return true;
    const content = await storage.read(key);
    if (content) await this.copies.put(key + SUFFIX, through(content, createGzip({ level: 0 })));
    return content !== undefined;
  }

  async read(key: string): Promise<Readable> {
    const copy = await this.copies.read(key + SUFFIX);
    if (!copy) throw new Error(`files/${key}${SUFFIX} is missing from the folder beside it`);
    return through(copy, createGunzip());
  }

  async keepOnly(keys: Set<string>): Promise<void> {
    for await (const { key } of this.copies.list()) {
      if (!keys.has(key.slice(0, -SUFFIX.length))) await this.copies.delete(key);
    }
    await this.copies.tidy();
  }
}

import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredFile {
  key: string;
  size: number;
}

/**
 * Where uploaded files live. A key is a generated path such as `media/3f/3fa2….pdf`, and always names the same bytes:
 * backups count on that to skip the files they already hold.
 */
export abstract class Storage {
  /** The file appears whole, and safe on disk, or not at all. */
  abstract put(key: string, content: Readable | Buffer): Promise<void>;
  /** Undefined when there is no such file. The caller reads the stream to its end, or destroys it. */
  abstract read(key: string, range?: ByteRange): Promise<Readable | undefined>;
  /** Undefined when there is no such file. */
  abstract size(key: string): Promise<number | undefined>;
  /** Does nothing when there is no such file. */
  abstract delete(key: string): Promise<void>;
  /** Every file under a folder, or all of them, in no particular order. */
  abstract list(folder?: string): AsyncIterable<StoredFile>;
}

/** For files that can be made again, such as resized pictures. Backups leave them out. */
export const CACHE_FOLDER = 'cache';

const KEY_SEGMENT = /^[\w-][\w.-]{0,199}$/;

/** Letters, digits and `_-.` between slashes, with no part that starts with a dot: a key can't leave its folder. */
export function isStorageKey(key: string): boolean {
  return key.split('/').every((segment) => KEY_SEGMENT.test(segment));
}

export function checkedKey(key: string): string {
  if (!isStorageKey(key)) throw new Error(`Not a storage key: ${JSON.stringify(key)}`);
  return key;
}

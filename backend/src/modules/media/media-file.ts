import { CACHE_FOLDER } from '../../common/storage';

/** A row of `media_files`. Records refer to it by `path`, which is random and never used for other bytes. */
export interface MediaFile {
  path: string;
  /** As it was uploaded. */
  name: string;
  /** Told from the content, never taken from the sender. */
  type: string;
  size: number;
  sha256: string;
  /** Only a picture has these. */
  width: number | null;
  height: number | null;
}

export const MEDIA_URL = '/api/media/';

export function storageKey(path: string): string {
  return `media/${path}`;
}

export function resizedKey(path: string, width: number): string {
  return `${CACHE_FOLDER}/${path}-${width}.webp`;
}

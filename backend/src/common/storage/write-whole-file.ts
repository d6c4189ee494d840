import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { flushToDisk } from './flush-to-disk';

/** Writes a draft and renames it, so that `path` holds all of the content, safe on disk, or is left as it was. */
export async function writeWholeFile(
  path: string,
  content: Readable | Buffer,
  draftFolder = dirname(path),
): Promise<void> {
  const draft = join(draftFolder, `.${randomUUID()}.draft`);
  const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  try {
    await pipeline(Buffer.isBuffer(content) ? Readable.from([content]) : content, file);
    await rename(draft, path);
  } catch (error) {
    // A source can fail while the draft is still being opened, which would then outlive its removal.
    await finished(file).catch(() => {});
    await rm(draft, { force: true });
    throw error;
  }
  await flushToDisk(dirname(path));
}

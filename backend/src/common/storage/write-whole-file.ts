import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { flushToDisk } from './flush-to-disk';
import { ignoreMissing } from './ignore-missing';

const DRAFT = /^\.[\da-f-]{36}\.draft$/;
const DRAFT_LIFE_MS = 24 * 60 * 60 * 1000;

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

/** Removes the drafts that a killed process left. One written to lately may be another process's. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  for (const path of names.filter((name) => DRAFT.test(name)).map((name) => join(folder, name))) {
    const stats = await stat(path).catch(ignoreMissing);
    if (stats && Date.now() - stats.mtimeMs > DRAFT_LIFE_MS) await rm(path, { force: true });
  }
}

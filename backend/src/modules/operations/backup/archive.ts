import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { writeWholeFile } from '../../../common/storage';

/** An archive is a plain tar file. Its last entry is a checksum of the names and contents of all the others. */
const CHECKSUM = 'SHA256';

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

export async function jsonEntry(name: string, value: unknown): Promise<Entry> {
  const bytes = await promisify(gzip)(JSON.stringify(value), { level: 1 });
  return { name, size: bytes.length, content: [bytes] };
}

export async function readJson<Value>({ content }: Entry): Promise<Value> {
  return JSON.parse(String(await promisify(gunzip)(await buffer(Readable.from(content))))) as Value;
}

/** The file appears only when every entry has been written. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const tar = pack();
  const add = ({ name, size, content }: Entry): Promise<void> =>
    pipeline(content, tar.entry({ name, size, mode: 0o600 }));

  const fill = async (): Promise<void> => {
    const hash = createHash('sha256');
    for await (const entry of entries) await add(hashed(entry, hash));
    const checksum = Buffer.from(hash.digest('hex'));
    await add({ name: CHECKSUM, size: checksum.length, content: [checksum] });
    tar.finalize();
  };

  const filling = fill().catch((error: Error) => tar.destroy(error));
  try {
    await writeWholeFile(file, Readable.from(tar));
  } finally {
    tar.destroy();
    await filling;
  }
}

/** Gives each entry in turn, and throws after the last unless the archive is whole. */
export async function* readArchive(file: string): AsyncGenerator<Entry, void> {
  const tar = extract();
  pipeline(createReadStream(file), tar).catch((error: Error) => tar.destroy(error));
  const hash = createHash('sha256');
  let checksum: string | undefined;
  for await (const stream of tar) {
    const { name, size = 0 } = stream.header;
    if (checksum !== undefined) throw new Error('it goes on after its checksum');
    if (name === CHECKSUM && size === 64) {
      checksum = await text(stream);
      continue;
    }
    const entry = hashed({ name, size, content: stream as AsyncIterable<Buffer> }, hash);
    yield entry;
    for await (const unread of entry.content) void unread;
  }
  if (checksum === undefined) throw new Error('it is cut short');
  if (checksum !== hash.digest('hex')) throw new Error('its checksum does not match');
}

function hashed({ name, size, content }: Entry, hash: Hash): Entry {
  hash.update(`${name}\n${size}\n`);
  async function* chunks(): AsyncIterable<Buffer> {
    for await (const chunk of content) {
      hash.update(chunk);
      yield chunk;
    }
  }
  return { name, size, content: chunks() };
}

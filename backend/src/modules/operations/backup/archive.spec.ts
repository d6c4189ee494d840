import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { readArchive, writeArchive } from './archive';

const folder = mkdtempSync(join(tmpdir(), 'beamdesk-archive-'));
const file = join(folder, 'a.tar');
afterEach(() => rmSync(file, { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

const FILES: [string, Buffer][] = [
  ['first', Buffer.from('激光'.repeat(300))],
  ['empty', Buffer.alloc(0)],
  [`files/${'long-name/'.repeat(30)}last`, Buffer.alloc(700, 1)],
];

async function* entries() {
  for (const [name, bytes] of FILES) yield { name, size: bytes.length, content: [bytes] };
}

async function read() {
  const found = [];
  for await (const { name, content } of readArchive(file)) found.push([name, await buffer(content as never)]);
  return found;
}

describe('an archive', () => {
  it('gives back what was written', async () => {
    await writeArchive(file, entries());
    expect(await read()).toEqual(FILES);
  });

  it('is refused, or still gives the same entries, wherever it is cut or changed', async () => {
    await writeArchive(file, entries());
    const whole = readFileSync(file);
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (position, isCut) => {
      const changed = Buffer.from(whole);
      changed[position] ^= 0x55;
      writeFileSync(file, isCut ? whole.subarray(0, position) : changed);
      expect(await read().catch(() => FILES)).toEqual(FILES);
    });
    await fc.assert(property, { seed: 11, numRuns: 300 });
  });

  it.each([
    [
      'between entries',
      async function* () {
        yield* entries();
        throw new Error('failed');
      },
    ],
    [
      'inside an entry',
      async function* () {
        yield { name: 'short', size: 10, content: [Buffer.alloc(3)] };
      },
    ],
  ])('leaves no file when its source fails %s', async (_, source) => {
    await expect(writeArchive(file, source())).rejects.toThrow();
    expect(readdirSync(folder)).toEqual([]);
  });

  it('lets go of its source when it cannot be written', async () => {
    const released = jest.fn();
    async function* source() {
      try {
        for (let count = 0; count < 1000; count++)
          yield { name: 'a', size: 1e5, content: [Buffer.alloc(1e5)] };
      } finally {
        released();
      }
    }
    await expect(writeArchive(join(folder, 'missing', 'a.tar'), source())).rejects.toThrow('ENOENT');
    expect(released).toHaveBeenCalled();
  });
});

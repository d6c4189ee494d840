import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const ENCODERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes `.br` and `.gz` beside each script and style sheet, so that the server never compresses them. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
      await Promise.all(
        files.flatMap((file) =>
          Object.entries(ENCODERS).map(async ([extension, encode]) => {
            const packed = await encode(file.type === 'chunk' ? file.code : file.source);
            await writeFile(join(dir, `${file.fileName}.${extension}`), packed);
          }),
        ),
      );
    },
  };
}

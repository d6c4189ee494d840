// Compiles the backend and the contract file by file into dist/, keeping the layout of the source.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { transformFile } from '@swc/core';

const isSource = (file) => file.endsWith('.ts') && !/\.(spec|d)\.ts$/.test(file);

for (const folder of ['backend/src', 'openapi/src']) {
  const sources = (await readdir(folder, { recursive: true })).filter(isSource);
  const outputs = await Promise.all(sources.map((file) => transformFile(join(folder, file))));
  await rm(join('dist', folder), { recursive: true, force: true });
  for (const [index, { code }] of outputs.entries()) {
    const target = join('dist', folder, sources[index].replace(/\.ts$/, '.js'));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, code, { mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
}

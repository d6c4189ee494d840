import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RequestHandler } from 'express';
import sirv from 'sirv';

/** Where the build puts the front ends. */
export const DIST = join(dirname(require.resolve('beamdesk/package.json')), 'dist');

/** Serves a Vite build, with its `.br` and `.gz` files. Those under `assets/` carry a hash in their names. */
export function serveBuiltFiles(folder: string): RequestHandler {
  if (!existsSync(folder)) return (_request, _response, next) => next();
  return sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  });
}

import { join } from 'node:path';
import { Router } from 'express';
import { DIST, serveBuiltFiles } from './common/http';

/** The built admin. Any path that names no file is one of its screens. */
export function serveAdmin(): Router {
  const folder = join(DIST, 'admin');
  return Router()
    .use(serveBuiltFiles(folder))
    .get(/^(?!\/assets\/)/, (_request, response) => {
      response.sendFile('index.html', { root: folder, headers: { 'Cache-Control': 'no-cache' } });
    });
}

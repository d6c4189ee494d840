import { randomUUID } from 'node:crypto';
import type { RequestHandler, Response } from 'express';
import type { Log } from './log';

const HEADER = 'X-Request-Id';

/** Label tokens and private links are credentials in a path, and long; queries may hold them too. */
function withoutSecrets(url: string): string {
  return url.replace(/\?.*/s, '').replace(/\/(?=[^/]*[A-Z0-9])[\w.~-]{20,}/g, '/…');
}

export function requestIdOf(response: Response): string {
  return String(response.getHeader(HEADER));
}

/** Gives each request an id, and logs one line when it ends. */
export function logRequests(log: Log): RequestHandler {
  return (request, response, next) => {
    const id = randomUUID();
    const started = performance.now();
    const { ip, method, originalUrl } = request;
    response.setHeader(HEADER, id);
    response.on('close', () => {
      log.info(response.writableFinished ? 'request' : 'request aborted', {
        request: id,
        method,
        path: withoutSecrets(originalUrl),
        status: response.statusCode,
        ms: Math.round(performance.now() - started),
        ip,
        caller: response.locals.caller,
      });
    });
    next();
  };
}

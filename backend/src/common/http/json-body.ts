import { MAX_JSON_BYTES } from '@app/contract';
import { json, type RequestHandler } from 'express';

/** Reads every body but a multipart one as JSON, whatever it is labelled, so that none is silently ignored. */
export function readJsonBody(): RequestHandler {
  const parse = json({ limit: MAX_JSON_BYTES, type: () => true });
  return (request, response, next) => {
    if (request.method === 'GET' || request.is('multipart')) return next();
    parse(request, response, (error?: unknown) => {
      request.body ??= {};
      next(error);
    });
  };
}

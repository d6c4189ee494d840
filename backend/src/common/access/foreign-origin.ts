import type { RequestHandler } from 'express';
import { AppError } from '../errors';

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];

/** Browsers name the page's origin on every write. Other clients send none, and pass. */
export function refuseForeignWrites(publicUrl: string | undefined): RequestHandler {
  const publicOrigin = publicUrl && new URL(publicUrl).origin;
  return (request, _response, next) => {
    const { origin } = request.headers;
    const allowed =
      origin === undefined ||
      SAFE_METHODS.includes(request.method) ||
      origin === publicOrigin ||
      URL.parse(origin)?.host === request.host;
    next(allowed ? undefined : new AppError('access.foreign_origin'));
  };
}

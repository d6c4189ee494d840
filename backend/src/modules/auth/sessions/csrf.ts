import csurf from 'csurf';
import type { Request, RequestHandler, Response } from 'express';
import { AppError } from '../../../common/errors';

// csurf is unmaintained, and its weak spots are cookie mode and its default token reader. Here its secret stays on
// our server-side session, and the token is read from the header alone.
const options = {
  sessionKey: 'loginSession',
  value: (request: Request): string => request.get('X-CSRFToken') ?? '',
};
const protect = csurf(options);
const issueOnly = csurf({ ...options, ignoreMethods: ['GET', 'HEAD', 'POST'] });

/** Without cookie mode, csurf is synchronous. */
function run(middleware: RequestHandler, request: Request, loginSession: { csrfSecret?: string }): void {
  void middleware(Object.assign(request, { loginSession }), request.res as Response, (error?: unknown) => {
    if (error) throw new AppError('access.csrf');
  });
}

/** Refuses a write that does not echo a token made for this secret. */
export function assertCsrfToken(request: Request, csrfSecret: string): void {
  run(protect, request, { csrfSecret });
}

/** A token for the given secret, or for a new one. */
export function issueCsrfToken(request: Request, csrfSecret?: string): { secret: string; token: string } {
  const loginSession = { csrfSecret };
  run(issueOnly, request, loginSession);
  return { token: request.csrfToken(), secret: loginSession.csrfSecret as string };
}

import { STATUS_CODES } from 'node:http';
import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { localeOf, Log, requestIdOf } from '../http';
import { AppError } from './app-error';
import type { ErrorDto } from './error.dto';
import { asAppError } from './known-errors';

/** Turns everything thrown into the one error shape. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const requestId = requestIdOf(response);
    const error = asAppError(thrown) ?? new AppError('server.failed', { values: { request: requestId } });
    if (error.status >= 500 && error !== thrown)
      this.log.failure('request failed', thrown, { request: requestId });
    // Half of a reply has gone out: only a broken connection tells the client that it is not whole.
    if (response.headersSent) return void response.destroy();

    const locale = localeOf(request);
    const { fields = {}, retryAfter, extra } = error.details;
    const body: ErrorDto = {
      statusCode: error.status,
      error: STATUS_CODES[error.status] ?? 'Error',
      code: error.code,
      message: error.wording[locale],
      errors: Object.fromEntries(Object.entries(fields).map(([field, text]) => [field, [text[locale]]])),
      ...extra,
    };
    if (retryAfter !== undefined || error.status === 503)
      response.set('Retry-After', String(retryAfter ?? 60));
    if (error.status === 401) response.set('WWW-Authenticate', 'Bearer');
    for (const header of ['Content-Disposition', 'Content-Range', 'ETag']) response.removeHeader(header);
    response.status(error.status).type('json').set('Cache-Control', 'no-store').json(body);
  }
}

import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { refuseForeignWrites } from './common/access';
import { Log, logRequests, Pages, readJsonBody, securityHeaders } from './common/http';
import { serveDocs } from './common/openapi';
import { Config } from './config';
import { serveAdmin } from './serve-admin';

export const API_PREFIX = 'api';

/** One setup for the server and the tests. */
export function configureApp(app: NestExpressApplication): NestExpressApplication {
  const config = app.get(Config);
  const log = app.get(Log);
  const pages = app.get(Pages).router;
  const admin = serveAdmin();

  app.useLogger(log);
  app.setGlobalPrefix(API_PREFIX);
  app.set('trust proxy', config.trustProxy).disable('x-powered-by').disable('etag');
  app.use(logRequests(log), securityHeaders(), refuseForeignWrites(config.publicUrl));
  app.use('/admin', admin);
  app.use((request: Request, response: Response, next: NextFunction) => {
    if (!request.url.startsWith(`/${API_PREFIX}/`)) return pages(request, response, next);
    response.setHeader('Cache-Control', 'no-store');
    next();
  });
  app.use(readJsonBody());
  serveDocs(app);
  return app;
}

import type { INestApplication } from '@nestjs/common';
import { SwaggerModule } from '@nestjs/swagger';
import { buildDocument } from './document';

declare const document: { cookie: string };

/** Runs in the browser, as its own source text, so it can refer to nothing here. */
function echoCsrfCookie(request: { url: string; headers: Record<string, string> }): typeof request {
  const name = /\/api\/(cust-|customer-auth)/.test(request.url) ? 'portal_csrftoken' : 'csrftoken';
  const token = new RegExp(`(?:^|; )${name}=([^;]+)`).exec(document.cookie)?.[1];
  if (token) request.headers['X-CSRFToken'] = token;
  return request;
}

/** The document is built when it is first asked for, which keeps it out of start-up. */
export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => buildDocument(app), {
    jsonDocumentUrl: 'api/openapi.json',
    raw: ['json'],
    customSiteTitle: 'Beamdesk API',
    swaggerOptions: {
      requestInterceptor: echoCsrfCookie,
      docExpansion: 'none',
      filter: true,
      validatorUrl: null,
    },
  });
}

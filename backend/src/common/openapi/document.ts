import { LIST_LIMITS } from '@app/contract';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { ErrorDto } from '../errors';
import { completeOperation, type Operation } from './complete-operation';
import { TAGS } from './tags';

const INTRODUCTION = `The API of Beamdesk: after-sales orders, customers, devices and licences, the catalogue and the site.

**Logging in.** A program for staff sends an API token, made on the profile page of the admin or by \`POST /api/api-tokens/\`.
A browser calls \`POST /api/auth/login/\`, and echoes the \`csrftoken\` cookie in \`X-CSRFToken\` on each write; "Try it out" does so for you.
Customers and machines have credentials of their own, under "Authorize".

**Paths** answer with and without the trailing slash. Create is 201, everything else 200, and DELETE answers \`{id}\`.

**Lists** are bare arrays, newest first, with the total in \`Content-Range\`. They take \`range\` (at most ${LIST_LIMITS.range} rows; without it, every row),
\`sort\`, and filters either as plain parameters or as JSON in \`filter\`. An unknown filter or sort is 400.

**PUT** changes the fields that it names and ignores read-only and unknown ones, so a record can be sent back as it was read.
With an old \`revision\` it is 409 and changes nothing.

**Errors** are \`{statusCode, error, code, message, errors}\`. Branch on \`code\`. Messages and \`*_display\` labels follow \`Accept-Language\`
(Chinese by default). Any call may also answer 413 (JSON over 1 MiB), or 429 or 503 with \`Retry-After\`.

**Changes** reach another system as Standard Webhooks: a superuser adds a channel of the kind \`webhook\` under \`notice-channels\`.

**Times** are ISO 8601 with an offset. Days and months are those of the installation's time zone. Lengths count Unicode code points.`;

/** Nest drops the trailing slash from paths. A path that ends in a file's name has none. */
function withSlash(path: string): string {
  return path.endsWith('{path}') ? path : `${path}/`;
}

export function buildDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Beamdesk')
    .setVersion('1')
    .setDescription(INTRODUCTION)
    .addSecurity('apiToken', {
      type: 'http',
      scheme: 'bearer',
      description: 'An API token of a member of staff.',
    })
    .addSecurity('staffSession', {
      type: 'apiKey',
      in: 'cookie',
      name: 'sessionid',
      description: 'Set by `POST /api/auth/login/`.',
    })
    .addSecurity('customerToken', {
      type: 'http',
      scheme: 'bearer',
      description: 'The `token` from a customer login. `Token` works in place of `Bearer`.',
    })
    .addSecurity('device', {
      type: 'apiKey',
      in: 'header',
      name: 'Authorization',
      description: '`Device <percent-encoded serial>:<activation_code>`',
    })
    .build();
  const document = SwaggerModule.createDocument(app, outline, {
    extraModels: [ErrorDto],
    operationIdFactory: (_controller, method) => method,
  });
  const paths = Object.entries(document.paths).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [path, item] of paths) {
    for (const [method, operation] of Object.entries(item))
      completeOperation(operation as Operation, method, path);
  }
  return {
    ...document,
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths: Object.fromEntries(paths.map(([path, item]) => [withSlash(path), item])),
  };
}

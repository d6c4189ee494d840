import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isIPv6 } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { HOUR, MINUTE } from '../common/clock';
import { Log } from '../common/http';
import { Jobs } from '../common/jobs';
import { type Config, createDataDir, OperatorError, VERSION } from '../config';
import { createApp } from '../create-app';
import { listenForCommands } from './control-socket';

/** How long requests, and then everything else, may take to finish once the server is told to stop. */
const REQUEST_GRACE_MS = 10_000;
const SHUTDOWN_LIMIT_MS = 25_000;

/** Serves until SIGINT or SIGTERM. `prepare` runs before the first request, and its lines are printed. */
export async function serve(
  config: Config,
  prepare: (app: NestExpressApplication) => Promise<string[]>,
): Promise<void> {
  tuneCollector();
  createDataDir(config.dataDir);
  const app = await createApp(config);
  let stopListeningForCommands: (() => Promise<void>) | undefined;
  try {
    await app.init();
    // Printed at once: a password is shown only this time, even if the port turns out to be taken.
    for (const line of await prepare(app)) console.log(line);
    const stopRequested = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    if (!config.databaseUrl) stopListeningForCommands = await listenForCommands(app, config.dataDir);
    const url = await listen(app, config);
    app.get(Jobs).start();
    process.on('unhandledRejection', (error) => app.get(Log).failure('a rejection went unhandled', error));
    printAddresses(url, config);
    await stopRequested;
  } finally {
    await stopListeningForCommands?.();
    await shutDown(app);
  }
}

function tuneCollector(): void {
  // V8 would take a request's objects for lasting ones, because they outlive a wait for the database.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a machine with much memory, it would let the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
}

async function listen(app: NestExpressApplication, { host, port }: Config): Promise<string> {
  const server = app.getHttpServer();
  // Node's five minutes would cut off a large upload on a slow line, so silence is what ends a request.
  server.requestTimeout = 12 * HOUR;
  server.timeout = 5 * MINUTE;
  // Longer than a proxy's usual minute, so that it never reuses a connection just as we close it.
  server.keepAliveTimeout = 65_000;
  await app.listen(port, host).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program is using that port' : error.message;
    throw new OperatorError(`Cannot listen on HOST ${host} and PORT ${port}: ${cause}.`);
  });
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
}

function printAddresses(url: string, { publicUrl = url, databaseUrl, dataDir }: Config): void {
  console.log(`
Beamdesk ${VERSION} is running at ${url}
  Website   ${publicUrl}/
  Admin     ${publicUrl}/admin/
  API docs  ${publicUrl}/api/docs
  Data      ${dataDir} (${databaseUrl ? 'with PostgreSQL' : 'embedded database'})
`);
}

async function shutDown(app: NestExpressApplication): Promise<void> {
  const server: Server = app.getHttpServer();
  setInterval(() => server.closeIdleConnections(), 50).unref();
  setTimeout(() => server.closeAllConnections(), REQUEST_GRACE_MS).unref();
  setTimeout(() => {
    console.error(
      'Stopping with work unfinished. Nothing acknowledged is lost, and unfinished jobs will run again.',
    );
    process.exit(1);
  }, SHUTDOWN_LIMIT_MS).unref();
  await app.close();
}

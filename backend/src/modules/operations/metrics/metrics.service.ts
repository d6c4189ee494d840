import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Registry } from 'prom-client';
import { countJobs } from '../../../common/jobs';
import { Database } from '../../../common/records';
import { Config } from '../../../config';

/** The route's pattern and never the path, so that the number of series stays small and holds no token. */
function routeOf(request: IncomingMessage): string {
  const pattern = (request as { route?: { path?: unknown } }).route?.path;
  return typeof pattern === 'string' ? pattern : 'other';
}

/** Measures nothing, and costs nothing, unless `METRICS_TOKEN` is set. */
@Injectable()
export class Metrics implements OnModuleInit {
  registry?: Registry;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly host: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    if (!this.config.metricsToken) return;
    const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
    const register = (this.registry = new Registry());
    const pool = this.db.client;
    collectDefaultMetrics({ register });

    const durations = new Histogram({
      name: 'beamdesk_http_request_duration_seconds',
      help: 'Time from a request to the end of its reply.',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
      registers: [register],
    });
    const server = this.host.httpAdapter.getHttpServer() as Server;
    server.prependListener('request', (request: IncomingMessage, response: ServerResponse) => {
      const end = durations.startTimer({ method: request.method });
      response.on('finish', () => end({ route: routeOf(request), status: response.statusCode }));
    });

    new Gauge({
      name: 'beamdesk_database_connections',
      help: 'Connections of this process that are busy or idle, and callers waiting for one.',
      labelNames: ['state'],
      registers: [register],
      collect(): void {
        this.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
        this.set({ state: 'idle' }, pool.idleCount);
        this.set({ state: 'waiting' }, pool.waitingCount);
      },
    });

    new Gauge({
      name: 'beamdesk_jobs',
      help: 'Background jobs of the whole installation. Finished ones count for twelve hours.',
      labelNames: ['queue', 'state'],
      registers: [register],
      async collect(): Promise<void> {
        // The other figures matter most when the database is away.
        const counts = await countJobs(pool).catch(() => []);
        this.reset();
        for (const { queue, state, count } of counts) this.set({ queue, state }, count);
      },
    });
  }
}

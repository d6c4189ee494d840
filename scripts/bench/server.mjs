// Runs the built product as its own process, and calls it as a program would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MAIN = join(import.meta.dirname, '../../dist/backend/src/main.js');
const agent = new Agent({ keepAlive: true });

/** Reads the whole reply, and gives its text only when it is short enough to be wanted. */
export function call(origin, { method = 'GET', path, headers, body }) {
  return new Promise((resolve, reject) => {
    const sent = request(origin + path, { method, headers, agent }, (reply) => {
      const chunks = [];
      let bytes = 0;
      reply.on('data', (chunk) => (bytes += chunk.length) < 1e6 && chunks.push(chunk)).on('error', reject);
      reply.on('end', () =>
        resolve({
          status: reply.statusCode,
          headers: reply.headers,
          bytes,
          text: () => Buffer.concat(chunks).toString(),
        }),
      );
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

export async function startServer(env) {
  const origin = `http://127.0.0.1:${env.PORT}`;
  const log = openSync(join(env.DATA_DIR, 'server.log'), 'w');
  const started = performance.now();
  const child = spawn(process.execPath, [MAIN, 'start'], {
    cwd: env.DATA_DIR,
    env: { ...env, NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS },
    stdio: ['ignore', log, 'inherit'],
  });
  const exited = once(child, 'exit');
  while ((await call(origin, { path: '/api/health/' }).catch(() => undefined))?.status !== 200) {
    if (child.exitCode !== null) throw new Error('The server did not start.');
    await sleep(20);
  }
  return {
    origin,
    startSeconds: (performance.now() - started) / 1000,
    /** Linux only. */
    megabytes: () =>
      Math.round(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024),
    async json(description) {
      const reply = await call(origin, description);
      if (reply.status >= 300) throw new Error(`${description.path}: ${reply.status} ${reply.text()}`);
      return JSON.parse(reply.text());
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { S3 } from '@aws-sdk/client-s3';
import { readSettings } from '../../src/config';
import { until } from '../load';

export const run = promisify(execFile);

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A PostgreSQL server of the test's own, which it may crash. */
export async function startPostgres() {
  const [port] = await freePorts(1);
  const script = join(__dirname, '../../../scripts/scratch-postgres.sh');
  const control = async (action: 'start' | 'crash' | 'remove') =>
    (await run(script, [action, `${port}`])).stdout;
  return { url: (await control('start')).trim(), control };
}

/** SeaweedFS on loopback, as an S3 service that checks signatures. */
export async function startS3() {
  const folder = await mkdtemp(join(tmpdir(), 'beamdesk-s3-'));
  const credentials = [{ accessKey: 'test-key', secretKey: 'test-secret' }];
  const identities = [{ name: 'test', credentials, actions: ['Admin', 'Read', 'List', 'Write'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const portOptions = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await freePorts(portOptions.length);
  const options = [
    ...portOptions.map((option, index) => `-${option}=${ports[index]}`),
    ...[
      '-ip=127.0.0.1',
      '-dir=.',
      '-s3',
      '-s3.config=s3.json',
      '-s3.port.iceberg=0',
      '-master.telemetry=false',
    ],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=100'],
  ];
  const weed = spawn('weed', ['server', ...options], { cwd: folder, stdio: 'ignore' });
  await once(weed, 'spawn');

  return {
    /** Gives the settings of a new, empty bucket. */
    async createBucket(name: string) {
      const env = {
        S3_BUCKET: name,
        S3_ENDPOINT: `http://127.0.0.1:${ports[0]}`,
        S3_FORCE_PATH_STYLE: 'true',
        S3_ACCESS_KEY_ID: 'test-key',
        S3_SECRET_ACCESS_KEY: 'test-secret',
      };
      const client = new S3(readSettings(env).s3);
      await until(() => client.createBucket({ Bucket: name }));
      client.destroy();
      return env;
    },
    async stop() {
      if (weed.kill('SIGKILL')) await once(weed, 'exit');
      await rm(folder, { recursive: true, force: true });
    },
  };
}

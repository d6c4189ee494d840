import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import type { INestApplication } from '@nestjs/common';
import { type Config, OperatorError } from '../config';
import { ACTIONS } from './actions';

/** Systems allow a socket's path 104 or 108 bytes, and Node cuts a longer one short without a word. */
const MAX_SOCKET_PATH = 100;

type Action = keyof typeof ACTIONS;

/** Holds the socket and a note of its address. Only its owner can enter it. */
const controlFolder = (dataDir: string): string => join(dataDir, 'control');

/** Only the holder of the database's lock may call this, since it replaces a dead server's socket. */
export async function listenForCommands(
  app: INestApplication,
  dataDir: string,
): Promise<() => Promise<void>> {
  const folder = controlFolder(dataDir);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  const fits = Buffer.byteLength(join(folder, 'socket')) <= MAX_SOCKET_PATH;
  const socketFolder = fits ? folder : await mkdtemp(join(tmpdir(), 'beamdesk-'));
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\beamdesk-${randomUUID()}` : join(socketFolder, 'socket');

  const server = createServer((call, response) => {
    json(call)
      .then((argument) => ACTIONS[call.url?.slice(1) as Action](app, argument as never))
      .then(
        (answer) => response.end(answer),
        (error: Error) => response.writeHead(500).end(error.message),
      );
  });
  await once(server.listen(address), 'listening');
  await writeFile(join(folder, 'address'), address);

  return async () => {
    server.close();
    for (const path of [socketFolder, folder]) await rm(path, { recursive: true, force: true });
  };
}

/** Gives the answer of the server that holds the embedded database, or undefined when none does. */
export async function askRunningServer<Name extends Action>(
  { dataDir, databaseUrl }: Config,
  action: Name,
  argument: Parameters<(typeof ACTIONS)[Name]>[1],
): Promise<string | undefined> {
  const note = join(controlFolder(dataDir), 'address');
  if (databaseUrl || !existsSync(note)) return undefined;
  const call = request({
    socketPath: await readFile(note, 'utf8'),
    method: 'POST',
    path: `/${action}`,
    agent: false,
  });
  try {
    const [response] = (await once(call.end(JSON.stringify(argument)), 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new OperatorError(await text(response));
    return await text(response);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED' || code === 'ENOENT') return undefined;
    throw code === 'ECONNRESET' ? new OperatorError('The server stopped before it had finished.') : error;
  }
}

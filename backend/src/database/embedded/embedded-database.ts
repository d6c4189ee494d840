import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { Engine } from './engine';
import { EngineSocket } from './engine-socket';
import { lockFolder } from './folder-lock';

export interface EmbeddedDatabase {
  /** For the `stream` option of a `pg` pool of one. Each stream starts a clean session and ends the one before. */
  stream: () => Duplex;
  close(): Promise<void>;
}

/** Opens the PGlite database in a folder, creating it if need be, and keeps other processes out until it closes. */
export async function openEmbeddedDatabase(directory: string): Promise<EmbeddedDatabase> {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(directory);
  const cluster = join(directory, 'pgdata');
  let engine = new Engine(cluster);
  let socket: EngineSocket | undefined;

  await engine.ready.catch((error: unknown) => {
    unlock();
    throw error;
  });

  let closing: Promise<void> | undefined;
  return {
    stream: () => {
      socket?.destroy();
      // PostgreSQL stops when it can't write its log, as on a full disk, and recovers when started again.
      if (engine.hasStopped && !closing) engine = new Engine(cluster);
      return (socket = new EngineSocket(engine));
    },
    close: () => (closing ??= engine.stop().finally(unlock)),
  };
}

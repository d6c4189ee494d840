import type { Duplex } from 'node:stream';
import { Engine } from './engine';
import { EngineSocket } from './engine-socket';
import { clusterIn, lockDatabaseIn } from './folder';

export interface EmbeddedDatabase {
  /** For the `stream` option of a `pg` pool of one. Each stream starts a clean session and ends the one before. */
  stream: () => Duplex;
  close(): Promise<void>;
}

/** Opens the PGlite database in a data folder, creating it if need be, and keeps other processes out until it closes. */
export async function openEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  const unlock = lockDatabaseIn(dataDir);
  const cluster = clusterIn(dataDir);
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

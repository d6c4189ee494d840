import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { openCluster } from './cluster';
import type { EngineRequest } from './engine';
import { runUpkeep } from './upkeep';

const UPKEEP_INTERVAL_MS = 10_000;
const NOTHING = new Uint8Array();
const port = parentPort as MessagePort;

/** PGlite would carry on after PostgreSQL has given up, from memory that can no longer be trusted. */
function crash(reason: string): never {
  port.postMessage(reason);
  process.exit(1);
}

async function answer(pglite: PGlite, request: EngineRequest): Promise<Uint8Array> {
  if (request === 'stop') {
    await pglite.close();
    process.exit(0);
  }
  if (request === 'reset') {
    if (pglite.isInTransaction()) await pglite.exec('ROLLBACK');
    await pglite.exec('DISCARD ALL');
    return NOTHING;
  }
  const parts: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (part) => parts.push(part.slice()),
  });
  return parts.length === 1 ? (parts[0] as Uint8Array) : Buffer.concat(parts);
}

async function serve(): Promise<void> {
  const pglite = await openCluster(workerData as string, crash);
  let queue = Promise.resolve();
  let isUpkeepDue = false;

  const inTurn = (step?: () => Promise<void>): void => {
    queue = queue.then(async () => {
      await step?.();
      if (!isUpkeepDue || pglite.isInTransaction()) return;
      isUpkeepDue = false;
      await runUpkeep(pglite).catch((error: Error) =>
        console.error(`Database upkeep failed: ${error.message}`),
      );
    });
  };

  port.on('message', (request: EngineRequest) => {
    inTurn(async () => port.postMessage(await answer(pglite, request)));
  });
  setInterval(() => {
    isUpkeepDue = true;
    inTurn();
  }, UPKEEP_INTERVAL_MS);
  port.postMessage(NOTHING);
}

serve().catch((error: Error) => crash(error.message));

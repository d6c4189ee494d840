import { existsSync, fsyncSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushToDisk } from '../../common/storage/flush-to-disk';

/** The part of Emscripten's file system that `DurableFS` leans on. */
interface EmscriptenModule {
  NODEFS: {
    tryFSOperation(operation: () => void): void;
    stream_ops: { fsync?: (stream: { nfd?: number }) => number };
  };
}

/** PGlite's own file system answers fsync without doing it, so a power cut could lose commits. */
class DurableFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const result = await super.init(...parameters);
    result.emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as EmscriptenModule;
      NODEFS.stream_ops.fsync = ({ nfd }): number => {
        if (nfd !== undefined) NODEFS.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    });
    return result;
  }
}

const SETTINGS = [
  'fsync=on',
  'wal_sync_method=fsync',
  // Nothing replicates this database. Without these, one restore leaves a gigabyte of log on disk for good.
  'wal_level=minimal',
  'max_wal_senders=0',
  'max_wal_size=128MB',
];

const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** Starts PostgreSQL on a folder. `onCrash` hears of a failure that it can't go on from. */
export async function openCluster(cluster: string, onCrash: (reason: string) => void): Promise<PGlite> {
  if (!existsSync(cluster)) await createCluster(cluster);
  return PGlite.create({
    fs: new DurableFS(cluster),
    startParams: START_PARAMETERS,
    onStderr: (line) => {
      const reason = /^[\d :.-]+\S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      if (reason) onCrash(reason);
      return false;
    },
  });
}

/** Works under another name, so that an interrupted first start leaves nothing that passes for a database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    await flushToDisk(join(draft, entry));
  }
  renameSync(draft, cluster);
  await flushToDisk(dirname(cluster));
}

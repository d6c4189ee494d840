import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { finished } from 'node:stream/promises';
import { isStorageKey } from '../../../common/storage';
import { OperatorError } from '../../../config';
import { isFromNewerVersion } from '../../../database';
import { readArchive, readJson } from './archive';
import { FilePool } from './file-pool';
import { ENTRY, FORMAT, type Manifest } from './layout';

interface Contents {
  manifest: Manifest;
  pooledFiles: string[];
}

/** Reads an archive to its end, and throws unless it is whole. */
export async function readContents(file: string): Promise<Contents> {
  let manifest: Manifest | undefined;
  let pooledFiles: string[] = [];
  for await (const entry of readArchive(file)) {
    const { name } = entry;
    if (name === ENTRY.manifest) manifest = await readJson(entry);
    else if (!manifest) break;
    else if (name === ENTRY.pooledFiles) pooledFiles = await readJson(entry);
    else if (!isStorageKey(name)) throw new Error(`it holds a file named ${JSON.stringify(name)}`);
  }
  if (!manifest) throw new Error('it does not start with a manifest');
  return { manifest, pooledFiles };
}

/** Checks every byte that a restore would load, and changes nothing. */
export async function verifyBackup(file: string): Promise<Manifest> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  const manifest = await readWhole(file).catch((error: Error) => {
    throw new OperatorError(`${file} is not a whole Beamdesk backup: ${error.message}. Nothing was changed.`);
  });
  if (manifest.format > FORMAT || isFromNewerVersion(manifest.migrations)) {
    throw new OperatorError(
      `${file} was made by a newer Beamdesk (${manifest.version}). Upgrade, then restore it.`,
    );
  }
  return manifest;
}

async function readWhole(file: string): Promise<Manifest> {
  const { manifest, pooledFiles } = await readContents(file);
  const pool = new FilePool(dirname(file));
  for (const key of pooledFiles) {
    await finished((await pool.read(key)).resume()).catch((error: Error) => {
      throw new Error(`the copy of ${key} beside it is damaged (${error.message})`);
    });
  }
  return manifest;
}

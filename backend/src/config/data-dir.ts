import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SECRET_FILE = 'app-secret';

/** Creates the data folder, private to its owner and ignored by git wherever it is put. */
export function createDataDir(dataDir: string): void {
  if (mkdirSync(dataDir, { recursive: true, mode: 0o700 })) writeFileSync(join(dataDir, '.gitignore'), '*\n');
}

export function readStoredSecret(dataDir: string): string | undefined {
  const file = join(dataDir, SECRET_FILE);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

export function storeSecret(dataDir: string, secret: string): void {
  writeSecret(dataDir, secret, renameSync);
}

export function generateSecret(dataDir: string): string {
  try {
    // Unlike a rename, a link never replaces the secret of a process that started at the same moment.
    writeSecret(dataDir, randomBytes(32).toString('base64url'), linkSync);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return readStoredSecret(dataDir) as string;
}

function writeSecret(dataDir: string, secret: string, publish: (draft: string, file: string) => void): void {
  createDataDir(dataDir);
  const draft = join(dataDir, `${SECRET_FILE}.${randomBytes(6).toString('hex')}`);
  try {
    writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
    publish(draft, join(dataDir, SECRET_FILE));
  } finally {
    rmSync(draft, { force: true });
  }
}

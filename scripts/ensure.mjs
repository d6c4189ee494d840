// Lets a fresh clone run with nothing but Node: `ensure.mjs install build` does each step only when it is out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_STAMP = 'dist/.built';
const BUILD_INPUTS = ['backend/src', 'openapi/src', 'admin', 'website'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this list last, so an interrupted install has none.
  const list = 'node_modules/.package-lock.json';
  if (!existsSync(list)) return false;
  const installed = readJson(list).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function isBuilt() {
  const builtAt = statSync(BUILD_STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = BUILD_INPUTS.flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((entry) => join(folder, entry)),
  ]);
  return ['package-lock.json', ...sources].every((path) => statSync(path).mtimeMs < builtAt);
}

const steps = process.argv.slice(2);
if (steps.includes('install') && !isInstalled()) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (steps.includes('build') && !isBuilt()) {
  run('npm run build');
  writeFileSync(BUILD_STAMP, '');
}

// Runs the backend, restarted on every change, beside the Vite servers of the admin and the website.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';

if (existsSync('.env')) process.loadEnvFile();

const node = (...args) => spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'inherit'] });

const frontEnds = ['admin', 'website'].map((app) =>
  node('node_modules/vite/bin/vite.js', '--config', `${app}/vite.config.mts`, '--clearScreen', 'false'),
);
let backend;
let restarts = Promise.resolve();
let pause;

async function restartBackend() {
  if (backend?.kill()) await once(backend, 'exit');
  const { status } = spawnSync(process.execPath, ['scripts/build-backend.mjs'], { stdio: 'inherit' });
  if (status === 0) backend = node('dist/backend/src/main.js', 'start');
}

function onChange() {
  // An editor's save is several changes in quick succession.
  clearTimeout(pause);
  pause = setTimeout(() => (restarts = restarts.then(restartBackend)), 100);
}

for (const folder of ['backend/src', 'openapi/src']) watch(folder, { recursive: true }, onChange);
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    for (const child of [...frontEnds, backend]) child?.kill();
    process.exit();
  });
}
onChange();

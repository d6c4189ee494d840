import { readFileSync } from 'node:fs';

const manifest = readFileSync(require.resolve('beamdesk/package.json'), 'utf8');

export const VERSION = (JSON.parse(manifest) as { version: string }).version;

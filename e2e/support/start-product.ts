import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Env, startProcess } from '../../backend/test/product-process';

export interface Product {
  url: string;
  stop(): Promise<void>;
}

/** Starts the built product in a scratch folder: `demo` with the sample data, `start` with none. */
export async function startProduct(command: 'start' | 'demo', env: Env = {}): Promise<Product> {
  const folder = await mkdtemp(join(tmpdir(), 'beamdesk-e2e-'));
  const running = await startProcess(command, env, folder);
  return {
    url: running.url,
    stop: async () => {
      const { output } = await running.stop();
      for (const line of output.split('\n'))
        if (line.startsWith('{"level":50')) console.error(`Server: ${line}`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/** The built command, or the one of an installed package. */
const COMMAND = process.env.BEAMDESK_COMMAND ?? join(__dirname, '../../dist/backend/src/main.js');

export const ADMIN_PASSWORD = 'Test-only-pass-7351';

export type Env = Record<string, string | undefined>;

export interface Outcome {
  code: number | null;
  output: string;
}

export interface RunningProduct {
  url: string;
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

/** Only the given settings count: the caller's environment is left out, and `cwd` should hold no `.env`. */
function launch(args: string[], env: Env, cwd: string) {
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'warn', ADMIN_PASSWORD, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]): Outcome => ({ code, output }));
  return { child, ended, output: () => output };
}

/** Runs `beamdesk` to its end. */
export function runCommand(args: string[], env: Env, cwd = env.DATA_DIR as string): Promise<Outcome> {
  return launch(args, env, cwd).ended;
}

/** Runs `beamdesk start` or `demo` as a process of its own, and waits until it has printed its address. */
export async function startProcess(
  command: 'start' | 'demo',
  env: Env,
  cwd = env.DATA_DIR as string,
): Promise<RunningProduct> {
  const { child, ended, output } = launch([command], env, cwd);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', function findAddress() {
      const address = /is running at (\S+)\n/.exec(output())?.[1];
      if (!address) return;
      child.stdout.off('data', findAddress);
      resolve(address);
    });
    void ended.then(({ code }) =>
      reject(new Error(`beamdesk ${command} ended with code ${code}:\n${output()}`)),
    );
  });
  return {
    url,
    output,
    stop: (signal = 'SIGTERM') => {
      child.kill(signal);
      return ended;
    },
  };
}

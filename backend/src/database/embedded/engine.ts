import { Worker } from 'node:worker_threads';
import { OperatorError } from '../../config';

export type EngineRequest = Uint8Array | 'reset' | 'stop';

interface Waiter {
  resolve(reply: Uint8Array): void;
  reject(error: Error): void;
}

/** PGlite blocks the thread it runs on, so it gets its own. The thread answers each request in turn. */
export class Engine {
  readonly ready: Promise<unknown>;
  private readonly worker: Worker;
  private readonly exited: Promise<void>;
  private readonly waiters: Waiter[] = [];
  private failure?: Error;

  constructor(cluster: string) {
    this.worker = new Worker(require.resolve('./engine-thread'), { workerData: cluster });
    this.ready = this.nextReply();
    // After a restart nobody awaits this: the connection that caused it gets the error.
    this.ready.catch(() => {});

    let cause = 'it was closed';
    this.worker.on('error', (error) => (cause = error.message));
    this.worker.on('message', (message: Uint8Array | string) => {
      if (typeof message === 'string') cause = message;
      else this.waiters.shift()?.resolve(message);
    });
    this.exited = new Promise((resolve) => {
      this.worker.on('exit', () => {
        this.failure = Object.assign(new OperatorError(`The embedded database stopped: ${cause}`), {
          code: /no space left/i.test(cause) ? 'ENOSPC' : 'ECONNRESET',
        });
        for (const waiter of this.waiters.splice(0)) waiter.reject(this.failure);
        resolve();
      });
    });
  }

  get hasStopped(): boolean {
    return this.failure !== undefined;
  }

  send(request: EngineRequest): Promise<Uint8Array> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.postMessage(request);
    return this.nextReply();
  }

  stop(): Promise<void> {
    this.worker.postMessage('stop' satisfies EngineRequest);
    return this.exited;
  }

  private nextReply(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }
}

import { Duplex } from 'node:stream';
import type { Engine } from './engine';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the TCP socket of a `pg` client, which writes only whole protocol messages. */
export class EngineSocket extends Duplex {
  constructor(private readonly engine: Engine) {
    super();
  }

  connect(): void {
    this.engine.send('reset').then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  // `pg` calls these on any socket.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const messages = writes.map(({ chunk }) => chunk).filter((chunk) => chunk[0] !== TERMINATE);
    // The copy leaves behind the rest of Node's shared buffer pool, which would be cloned to the thread too.
    this.engine.send(new Uint8Array(Buffer.concat(messages))).then(
      (reply) => this.push(reply),
      (error: Error) => this.destroy(error),
    );
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}

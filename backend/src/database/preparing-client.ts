import { Client, type ClientConfig } from 'pg';

/** Each prepared statement keeps its plan in the server's memory for as long as the connection lives. */
const MAX_PREPARED = 250;

/**
 * Prepares each statement the second time that it is run, TypeORM's included, so that PostgreSQL parses and plans
 * it once per connection. Statements sent in one turn of the event loop leave in one packet.
 */
export class PreparingClient extends Client {
  private readonly names = new Map<string, string>();
  private readonly seenOnce = new Set<string>();

  constructor(config?: ClientConfig) {
    super({ ...config, pipeline: true });
    // A lost connection fails its queries. Unheard, the event would end the process as well.
    this.on('error', () => undefined);
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- stands for all of pg's overloads
  override query(text: unknown, values?: unknown, callback?: unknown): any {
    const { stream } = this.connection;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    const prepared =
      typeof text === 'string' && Array.isArray(values) ? { text, name: this.nameOf(text) } : text;
    return super.query(prepared as string, values as [], callback as () => void);
  }

  private nameOf(text: string): string | undefined {
    const name = this.names.get(text);
    if (name || this.names.size >= MAX_PREPARED) return name;
    if (this.seenOnce.delete(text)) return this.names.set(text, `s${this.names.size}`).get(text);
    if (this.seenOnce.size >= MAX_PREPARED) this.seenOnce.clear();
    this.seenOnce.add(text);
    return undefined;
  }
}

import { Client, type ClientConfig, type QueryResult } from 'pg';
import { StatementBatch } from './statement-batch';

/** Each prepared statement keeps its plan in the server's memory for as long as the connection lives. */
const MAX_PREPARED = 250;

interface Prepared {
  name: string;
  /** It has run under its name, so the server surely knows it. */
  isKnown: boolean;
}

/**
 * Prepares each statement the second time that it is run, TypeORM's included, so that PostgreSQL parses and plans
 * it once per connection. Statements sent in one turn of the event loop leave in one packet and, inside a transaction,
 * are answered in one.
 */
export class PreparingClient extends Client {
  private readonly prepared = new Map<string, Prepared>();
  private readonly seenOnce = new Set<string>();
  private inTransaction = false;
  private batch?: StatementBatch;

  constructor(config?: ClientConfig) {
    super({ ...config, pipeline: true });
    // A lost connection fails its queries. Unheard, the event would end the process as well.
    this.on('error', () => undefined);
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- stands for all of pg's overloads
  override query(text: unknown, values?: unknown, callback?: unknown): any {
    this.holdUntilNextTurn();
    if (typeof text !== 'string' || !Array.isArray(values)) {
      this.submitBatch();
      return super.query(text as string, values as [], callback as () => void);
    }
    const result = this.run(text, values);
    if (typeof callback !== 'function') return result;
    return void result.then((rows) => callback(null, rows) as unknown, callback as () => void);
  }

  private async run(text: string, values: unknown[]): Promise<QueryResult> {
    const prepared = this.prepare(text);
    const isTransactional = this.inTransaction || text === 'BEGIN';
    this.inTransaction = isTransactional && text !== 'COMMIT' && text !== 'ROLLBACK';
    if (isTransactional && text !== 'ROLLBACK' && prepared?.isKnown)
      return (this.batch ??= new StatementBatch()).add(prepared.name, values);
    this.submitBatch();
    const result = await super.query({ text, name: prepared?.name }, values);
    if (prepared) prepared.isKnown = true;
    return result;
  }

  private holdUntilNextTurn(): void {
    const { stream } = this.connection;
    if (stream.writableCorked > 0) return;
    stream.cork();
    process.nextTick(() => {
      this.submitBatch();
      stream.uncork();
    });
  }

  private submitBatch(): void {
    if (this.batch) super.query(this.batch);
    this.batch = undefined;
  }

  private prepare(text: string): Prepared | undefined {
    const known = this.prepared.get(text);
    if (known || this.prepared.size >= MAX_PREPARED) return known;
    if (this.seenOnce.delete(text))
      return this.prepared.set(text, { name: `s${this.prepared.size}`, isKnown: false }).get(text);
    if (this.seenOnce.size >= MAX_PREPARED) this.seenOnce.clear();
    this.seenOnce.add(text);
    return undefined;
  }
}

interface QueueOptions {
  /** How many jobs one process runs at a time. */
  concurrency?: number;
  /** How often a job that throws is tried again, after waits that start near ten seconds and double. */
  retries?: number;
  /** A job that is still unfinished by then, as when its process was killed, is tried again. */
  timeoutSeconds?: number;
}

/** A named queue whose jobs carry `Data`, as JSON. A job can run more than once, so its handler must bear that. */
export class Queue<Data extends object> {
  declare readonly data?: Data;
  readonly options: Required<QueueOptions>;

  constructor(
    readonly name: string,
    { concurrency = 4, retries = 10, timeoutSeconds = 60 }: QueueOptions = {},
  ) {
    this.options = { concurrency, retries, timeoutSeconds };
  }
}

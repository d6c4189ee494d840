import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { Json, Reply } from '../http';

/** A list's reply: a bare array with `Content-Range`. */
export type Page<Dto> = Slice<Dto> | WholeList;

function contentRange(offset: number, size: number, total: number | '*'): string {
  return `items ${size === 0 ? '*' : `${offset}-${offset + size - 1}`}/${total}`;
}

export class Slice<Dto> extends Json<Dto[]> {
  /** As `Content-Range` writes it: a star when the rows were not counted. */
  readonly total: number | '*' = '*';

  constructor(
    rows: string,
    private readonly offset: number,
    readonly size: number,
  ) {
    super(rows);
  }

  override send(response: Response): void {
    response.setHeader('Content-Range', contentRange(this.offset, this.size, this.total));
    super.send(response);
  }
}

export class CountedSlice<Dto> extends Slice<Dto> {
  constructor(
    rows: string,
    offset: number,
    size: number,
    override readonly total: number,
  ) {
    super(rows, offset, size);
  }
}

/** Fetches each batch only when the client has taken the last, and holds no connection in between. */
export class WholeList extends Reply {
  constructor(
    private readonly total: number,
    private readonly batches: AsyncIterable<string>,
  ) {
    super();
  }

  async send(response: Response): Promise<void> {
    response.type('json').setHeader('Content-Range', contentRange(0, this.total, this.total));
    await pipeline(this.text(), response).catch((error: unknown) => {
      if ((error as { code?: string }).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }

  private async *text(): AsyncIterable<string> {
    let separator = '';
    yield '[';
    for await (const rows of this.batches) {
      if (rows === '[]') continue;
      yield separator + rows.slice(1, -1);
      separator = ',';
    }
    yield ']';
  }
}

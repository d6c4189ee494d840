import { pipeline } from 'node:stream/promises';
import type { SheetFormat } from '@app/contract';
import { create } from 'content-disposition';
import type { Response } from 'express';
import { Reply } from '../../http';

export const CONTENT_TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv',
};

/** A file to save. Each piece is fetched only when the client has taken the last. */
export class Download extends Reply {
  constructor(
    private readonly name: string,
    private readonly format: SheetFormat,
    private readonly pieces: Iterable<Uint8Array> | AsyncIterable<string>,
  ) {
    super();
  }

  async send(response: Response): Promise<void> {
    response.type(CONTENT_TYPES[this.format]);
    response.setHeader('Content-Disposition', create(`${this.name}.${this.format}`));
    await pipeline(this.pieces, response).catch((error: unknown) => {
      if ((error as { code?: string }).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }
}

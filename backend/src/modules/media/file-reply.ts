import { pipeline } from 'node:stream/promises';
import { create as contentDisposition } from 'content-disposition';
import type { Request, Response } from 'express';
import { AppError } from '../../common/errors';
import { Reply } from '../../common/http';
import type { ByteRange, Storage } from '../../common/storage';

export interface Served {
  key: string;
  name: string;
  type: string;
  size: number;
  etag: string;
}

/** The one range asked for, unless the caller's earlier part came from other bytes. Several get the whole file. */
function rangeOf(request: Request, { size }: Served, etag: string): ByteRange | 'beyond' | undefined {
  if ((request.get('If-Range') ?? etag) !== etag) return undefined;
  const ranges = request.range(size, { combine: true });
  if (ranges === -1) return 'beyond';
  return typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

/** A stored file, whole or in part. */
export class FileReply extends Reply {
  constructor(
    private readonly storage: Storage,
    private readonly file: Served,
    private readonly cacheControl: string,
  ) {
    super();
  }

  async send(response: Response): Promise<void> {
    const { req: request } = response;
    const { key, name, type, size } = this.file;
    const etag = `"${this.file.etag}"`;
    response.set({ ETag: etag, 'Cache-Control': this.cacheControl, 'Accept-Ranges': 'bytes' });
    if (request.fresh) return void response.status(304).end();

    const range = rangeOf(request, this.file, etag);
    if (range === 'beyond') return void response.status(416).set('Content-Range', `bytes */${size}`).end();
    const content = await this.storage.read(key, range);
    if (!content) throw new AppError('record.not_found');

    const shown = /^(image|video)\//.test(type);
    response.set({
      'Content-Type': type,
      'Content-Length': range ? range.end - range.start + 1 : size,
      'Content-Disposition': contentDisposition(name, { type: shown ? 'inline' : 'attachment' }),
      ...(!shown && { 'Content-Security-Policy': "default-src 'none'; sandbox" }),
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
    });
    response.status(range ? 206 : 200);
    if (request.method === 'HEAD') {
      content.destroy();
      return void response.end();
    }
    await pipeline(content, response).catch((error: NodeJS.ErrnoException) => {
      // Callers hang up all the time, such as on each jump in a video.
      if (!['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE'].includes(error.code ?? ''))
        throw error;
    });
  }
}

import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, Response } from 'express';

export interface Document {
  status: number;
  type: string;
  text: string;
  /** May be kept by no cache, ours or the browser's. */
  isPrivate: boolean;
}

/** A reply in each encoding, ready to send. */
export interface PackedPage extends Omit<Document, 'text'> {
  etag: string;
  bodies: { identity: Buffer; br: Buffer; gzip: Buffer };
}

/** Brotli's default takes a hundred times longer, for a tenth less. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export async function pack({ text, ...document }: Document): Promise<PackedPage> {
  const identity = Buffer.from(text);
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, QUICK_BROTLI),
    promisify(gzip)(identity),
  ]);
  const etag = `W/"${createHash('sha1').update(identity).digest('base64url')}"`;
  return { ...document, etag, bodies: { identity, br, gzip: gzipped } };
}

export function sendPacked(request: Request, response: Response, page: PackedPage): void {
  response.statusCode = page.status;
  // A browser may keep the page but must ask before each use, so that an edit shows at once.
  response.setHeader('Cache-Control', page.isPrivate ? 'no-store' : 'no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  response.setHeader('ETag', page.etag);
  if (request.fresh) return void response.status(304).end();

  const encoding = (['br', 'gzip'] as const).find((each) => request.acceptsEncodings(each));
  const body = page.bodies[encoding ?? 'identity'];
  if (encoding) response.setHeader('Content-Encoding', encoding);
  response.setHeader('Content-Type', `${page.type}; charset=utf-8`);
  response.setHeader('Content-Length', body.length);
  response.end(body);
}

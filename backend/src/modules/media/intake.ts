import { createHash, hash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { clip, FILE_PROBLEMS, formatBytes, MEDIA_LIMITS, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { AppError, invalid, problem } from '../../common/errors';
import { Database, sql } from '../../common/records';
import { Storage } from '../../common/storage';
import { contentTypeOf, HEAD_BYTES, HEIC_TYPE, UNKNOWN_TYPE } from './content-type';
import { storageKey, type MediaFile } from './media-file';
import type { MediaKind } from './media-kind';
import { cleanPicture, inPictureQueue } from './pictures';
import { Upload } from './upload';

export const MAX_BYTES: Record<MediaKind['holds'], number> = {
  picture: MEDIA_LIMITS.pictureBytes,
  attachment: MEDIA_LIMITS.attachmentBytes,
  download: MEDIA_LIMITS.productFileBytes,
};

export function tooLarge(limit: number): AppError {
  return new AppError('request.too_large', { values: { limit: formatBytes(limit) } });
}

/** Without control characters, and without the marks that turn text around to disguise an extension. */
function tidyName(name: string): string {
  return clip(name.toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}]/gu, ''), MEDIA_LIMITS.fileName) || 'file';
}

/** Brings files into storage, before any record names them. */
@Injectable()
export class Intake {
  constructor(
    private readonly storage: Storage,
    private readonly db: Database,
  ) {}

  /** Leaves nothing behind when it fails. `field` is where a refusal is reported. */
  async receive(
    kind: MediaKind,
    name: string,
    content: AsyncIterable<Buffer> | Buffer[],
    field = 'file',
  ): Promise<Upload> {
    const file = await this.store(kind, tidyName(name), content);
    const refuse = (text: Wording): AppError =>
      invalid({ [field]: problem(text, { name: file.name, max: MEDIA_LIMITS.megapixels }) });
    let upload: Upload | undefined;
    try {
      if (file.size === 0) throw refuse(FILE_PROBLEMS.empty);
      upload = new Upload(await this.prepare(kind, file, refuse));
      return upload;
    } finally {
      if (upload?.file.path !== file.path) await this.storage.delete(storageKey(file.path));
    }
  }

  /** Deletes an upload that no record kept. The database is asked, since a commit can succeed and still seem to fail. */
  async release({ claimed, file: { path } }: Upload): Promise<void> {
    if (claimed && (await this.db.row(sql`SELECT FROM media_files WHERE path = ${path}`))) return;
    await this.storage.delete(storageKey(path));
  }

  private async store(
    kind: MediaKind,
    name: string,
    content: AsyncIterable<Buffer> | Buffer[],
  ): Promise<MediaFile> {
    const path = `${kind.folder}/${randomUUID()}`;
    const digest = createHash('sha256');
    let head = Buffer.alloc(0);
    let size = 0;
    async function* measured(): AsyncIterable<Buffer> {
      for await (const chunk of content) {
        if (size < HEAD_BYTES) head = Buffer.concat([head, chunk.subarray(0, HEAD_BYTES)]);
        size += chunk.length;
        if (size > MAX_BYTES[kind.holds]) throw tooLarge(MAX_BYTES[kind.holds]);
        digest.update(chunk);
        yield chunk;
      }
    }
    await this.storage.put(storageKey(path), Readable.from(measured(), { objectMode: false }));
    return {
      path,
      name,
      type: contentTypeOf(head),
      size,
      sha256: digest.digest('hex'),
      width: null,
      height: null,
    };
  }

  private async prepare(
    kind: MediaKind,
    file: MediaFile,
    refuse: (text: Wording) => AppError,
  ): Promise<MediaFile> {
    if (kind.holds === 'download')
      return file.type === 'application/pdf' ? file : { ...file, type: UNKNOWN_TYPE };
    if (file.type === HEIC_TYPE) throw refuse(FILE_PROBLEMS.heic);
    if (!file.type.startsWith('image/')) {
      if (kind.holds === 'picture') throw refuse(FILE_PROBLEMS.notPicture);
      return file;
    }
    if (file.size > MAX_BYTES.picture) throw tooLarge(MAX_BYTES.picture);
    const picture = await inPictureQueue(async () =>
      cleanPicture(await buffer((await this.storage.read(storageKey(file.path))) as Readable), file.type),
    );
    if ('refusal' in picture) throw refuse(picture.refusal);
    const { bytes, format, width, height } = picture;
    const path = `${file.path}.${format}`;
    await this.storage.put(storageKey(path), bytes);
    return {
      ...file,
      path,
      type: `image/${format}`,
      size: bytes.length,
      sha256: hash('sha256', bytes),
      width,
      height,
    };
  }
}

import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { can, Credentials } from '../../common/access';
import { AppError } from '../../common/errors';
import { Database, sql } from '../../common/records';
import { isStorageKey, Storage } from '../../common/storage';
import { FileReply, type Served } from './file-reply';
import { MEDIA_URL, resizedKey, storageKey, type MediaFile } from './media-file';
import type { MediaQueryDto } from './media.dto';
import { Media } from './media.service';
import { inPictureQueue, resizePicture, widthFor } from './pictures';

/** Never `public`: a shared cache would go on serving a file that has been withdrawn. */
const KEEP_IN_BROWSER = 'private, max-age=31536000, immutable';
const ASK_EACH_TIME = 'private, no-cache';

/** Serves files to those whom their owners allow. */
@Injectable()
export class Delivery {
  /** Sizes being made, so that a crowd waits for one. */
  private readonly resizing = new Map<string, Promise<number>>();

  constructor(
    private readonly media: Media,
    private readonly db: Database,
    private readonly storage: Storage,
    private readonly credentials: Credentials,
  ) {}

  async open(request: Request, path: string, { size, token }: MediaQueryDto): Promise<FileReply> {
    const rule = isStorageKey(path) && this.media.ruleFor(path);
    const file = rule && (await this.find(path));
    if (!file) throw new AppError('record.not_found');

    const link = token && this.media.checkLink(MEDIA_URL + path, token);
    let personal = Boolean(token);
    const allowed = await rule({
      path,
      signed: link === 'good',
      isStaffWith: async (permission) => {
        personal = true;
        const staff = await this.credentials.identify(request, 'staff');
        return staff !== undefined && can(staff, permission);
      },
      customer: () => {
        personal = true;
        return this.credentials.identify(request, 'customer');
      },
    });
    if (!allowed) throw new AppError(link === 'expired' ? 'media.link_expired' : 'record.not_found');

    const { width, height } = file;
    const served =
      size && width && height
        ? await this.resized(file, widthFor(size, { width, height }))
        : { ...file, key: storageKey(path), etag: file.sha256 };
    return new FileReply(this.storage, served, width && !personal ? KEEP_IN_BROWSER : ASK_EACH_TIME);
  }

  private find(path: string): Promise<MediaFile | undefined> {
    return this.db.row<MediaFile>(
      sql`SELECT path, name, type, size, sha256, width, height FROM media_files WHERE path = ${path}`,
    );
  }

  private async resized({ path, name, sha256 }: MediaFile, width: number): Promise<Served> {
    const key = resizedKey(path, width);
    const size = (await this.storage.size(key)) ?? (await this.resizeOnce(path, width, key));
    return { key, size, name: `${parse(name).name}.webp`, type: 'image/webp', etag: `${sha256}-${width}` };
  }

  private resizeOnce(path: string, width: number, key: string): Promise<number> {
    const work =
      this.resizing.get(key) ??
      inPictureQueue(() => this.resize(path, width, key)).finally(() => this.resizing.delete(key));
    this.resizing.set(key, work);
    return work;
  }

  private async resize(path: string, width: number, key: string): Promise<number> {
    const original = await this.storage.read(storageKey(path));
    if (!original) throw new AppError('record.not_found');
    const bytes = await resizePicture(await buffer(original), width);
    await this.storage.put(key, bytes);
    // A picture deleted meanwhile has had its sizes cleared already, all but this one.
    if (!(await this.find(path))) await this.storage.delete(key);
    return bytes.length;
  }
}

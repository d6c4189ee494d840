import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { AppError } from '../../../common/errors';
import { Database, sql } from '../../../common/records';
import { pack, type Document, type PackedPage } from './packed-page';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_RENDERS_AT_ONCE = 100;

/**
 * Keeps pages under the version of the content that they show. Database triggers change that version, and every
 * request reads it, so an edit through any process shows on the next request to any other.
 */
@Injectable()
export class PageCache {
  private readonly pages = new LRUCache<string, PackedPage>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bodies }, key) =>
      key.length + 1024 + bodies.identity.length + bodies.br.length + bodies.gzip.length,
  });
  private readonly rendering = new Map<string, Promise<PackedPage>>();

  /** Requests that arrive together share one query, which starts after the last of them came. */
  private readonly version = new DataLoader<'now', string>(
    async (askers) => {
      const version = await this.db.peek<string>(sql`SELECT version FROM site_version`);
      return askers.map(() => version);
    },
    { cache: false, batchScheduleFn: setImmediate },
  );

  constructor(private readonly db: Database) {}

  async get(address: string, render: () => Promise<Document>): Promise<PackedPage> {
    const key = `${await this.version.load('now')} ${address}`;
    return this.pages.get(key) ?? this.rendering.get(key) ?? this.fill(key, render);
  }

  private fill(key: string, render: () => Promise<Document>): Promise<PackedPage> {
    if (this.rendering.size >= MAX_RENDERS_AT_ONCE) throw new AppError('server.busy');
    const packing = render()
      .then(pack)
      .then((page) => {
        if (page.status === 200 && !page.isPrivate) this.pages.set(key, page);
        return page;
      })
      .finally(() => this.rendering.delete(key));
    this.rendering.set(key, packing);
    return packing;
  }
}

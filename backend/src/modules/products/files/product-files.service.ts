import { isDeepStrictEqual } from 'node:util';
import { clip, PRODUCT_FILE_LIMITS, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { invalid } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, NOW, sql, type Changes, type Tx } from '../../../common/records';
import { Media, type MediaKind } from '../../media';
import type { CreateProductFileDto, ProductFileDto, UpdateProductFileDto } from './product-file.dto';
import { ProductFile } from './product-file.entity';
import { productFileView } from './product-file.view';

export const PRODUCT_FILES: MediaKind = { folder: 'product-files', holds: 'download' };

const NEEDS_SOFTWARE = wording(
  '仅限客户下载的文件必须指定软件，购买了该软件的客户才能下载。',
  'A file for customers only must name the software whose owners may download it.',
);

function checkAudience(file: ProductFile): void {
  if (file.customers_only && file.software_id === null) throw invalid({ software: NEEDS_SOFTWARE });
}

@Injectable()
export class ProductFilesService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly media: Media,
  ) {}

  create(actor: StaffActor, body: CreateProductFileDto): Promise<Json<ProductFileDto>> {
    const { file, software, products = [], ...fields } = body;
    return this.writer.create(actor, productFileView, async (tx) => {
      const path = this.media.keep(tx, file);
      const values = {
        ...fields,
        file: path,
        name: await this.nameOf(tx, path, fields.name ?? ''),
        software_id: software,
        updated_at: tx.now,
        published_at: fields.is_active === false ? null : tx.now,
      };
      const record = await tx.insert(ProductFile, values, { products: { new: products } });
      checkAudience(record);
      await this.link(tx, record.id, products);
      return record;
    });
  }

  update(actor: StaffActor, id: number, body: UpdateProductFileDto): Promise<Json<ProductFileDto>> {
    const { file, software, products, ...fields } = body;
    return this.writer.change(actor, productFileView, id, async (tx) => {
      const record = await tx.lock(ProductFile, id);
      const oldPath = record.file;
      const path = file ? this.media.keep(tx, file) : oldPath;
      const publishes = (fields.is_active ?? record.is_active) && (!record.is_active || path !== oldPath);
      // A record that is named after its file goes on being so, rather than after a file that is gone.
      const name = fields.name ?? record.name;
      const values = {
        ...fields,
        file: path,
        name: await this.nameOf(tx, path, name === (await this.nameOf(tx, oldPath, '')) ? '' : name),
        software_id: software,
        published_at: publishes ? tx.now : undefined,
      };
      const changes = await tx.update(record, values, products && (await this.link(tx, id, products)));
      checkAudience(record);
      if (Object.keys(changes).length > 0)
        tx.send(sql`UPDATE product_files SET updated_at = ${NOW} WHERE id = ${id}`);
      if (path !== oldPath) await this.media.discard(tx, oldPath);
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const record = await tx.lock(ProductFile, id);
      const removed = await tx.remove(record);
      await this.media.discard(tx, record.file);
      return removed;
    });
  }

  private async nameOf(tx: Tx, path: string, given: string): Promise<string> {
    if (given.trim()) return given;
    return clip(
      await tx.value<string>(sql`SELECT name FROM media_files WHERE path = ${path}`),
      PRODUCT_FILE_LIMITS.name.max,
    );
  }

  /** Sets the file's products, and gives the change for the audit log. */
  private async link(tx: Tx, id: number, products: number[]): Promise<Changes> {
    const wanted = products.toSorted((a, b) => a - b);
    const old = await tx.value<number[]>(
      sql`SELECT ARRAY(SELECT product_id FROM product_file_links WHERE file_id = ${id} ORDER BY product_id)`,
    );
    if (isDeepStrictEqual(old, wanted)) return {};
    tx.send(sql`DELETE FROM product_file_links WHERE file_id = ${id}`);
    tx.send(
      sql`INSERT INTO product_file_links (file_id, product_id) SELECT ${id}, unnest(${wanted}::integer[])`,
    );
    return { products: { old, new: wanted } };
  }
}

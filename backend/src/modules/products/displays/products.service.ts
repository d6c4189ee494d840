import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, raw, sql } from '../../../common/records';
import { reorder } from '../ordering';
import { Preview, Thumbnail } from '../pictures/picture.entity';
import { PicturesService } from '../pictures/pictures.service';
import { translatedTags } from '../tags';
import type { CreateProductDto, ProductDto, UpdateProductDto } from './product.dto';
import { Product } from './product.entity';
import { productView } from './product.view';

@Injectable()
export class ProductsService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly pictures: PicturesService,
  ) {}

  create(actor: StaffActor, fields: CreateProductDto): Promise<Json<ProductDto>> {
    return this.writer.create(actor, productView, async (tx) => {
      const position = await tx.value<number>(
        sql`SELECT coalesce(min(position) - 1, 0) FROM product_displays`,
      );
      return tx.insert(Product, { ...fields, position });
    });
  }

  update(actor: StaffActor, id: number, fields: UpdateProductDto): Promise<Json<ProductDto>> {
    return this.writer.change(actor, productView, id, async (tx) =>
      tx.update(await tx.lock(Product, id), fields),
    );
  }

  reorder(actor: StaffActor, ids: number[]): Promise<void> {
    return this.db.transaction(actor, async (tx) => {
      await reorder(tx, 'product_displays', sql`true`, ids);
      tx.audit({ action: 'reorder', resource: 'product-displays', changes: { ids: { new: ids } } });
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const product = await tx.lock(Product, id);
      for (const entity of [Thumbnail, Preview]) await this.pictures.removeAll(tx, entity, id);
      return tx.remove(product);
    });
  }

  /** The tags of published products, as they first occur in the site's order. */
  publicTags(locale: Locale): Promise<string[]> {
    return this.db.value<string[]>(sql`
      SELECT ARRAY(
        SELECT tag FROM product_displays p, unnest(${raw(translatedTags('p')(locale))}) WITH ORDINALITY tags(tag, place)
        WHERE p.is_active GROUP BY tag ORDER BY min(ARRAY[p.position, p.id, place]))`);
  }
}

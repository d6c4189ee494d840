import { FIELD_PROBLEMS, PRODUCT_LIMITS } from '@app/contract';
import { Injectable, type Type } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError, invalid } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, sql, type Tx } from '../../../common/records';
import { Media, type MediaKind, type Reading } from '../../media';
import { reorder } from '../ordering';
import type { CreatePictureDto, PictureDto } from './picture.dto';
import { Preview, Thumbnail, type ProductPicture } from './picture.entity';
import { previewView, thumbnailView } from './picture.view';

export const PRODUCT_PICTURES: MediaKind = { folder: 'product-pictures', holds: 'picture' };

/** Thumbnails and previews. Whatever adds one, or deletes the product, locks the product first. */
@Injectable()
export class PicturesService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly media: Media,
  ) {
    media.allow(PRODUCT_PICTURES, (reading) => this.mayRead(reading));
  }

  setThumbnail(actor: StaffActor, { product, image }: CreatePictureDto): Promise<Json<PictureDto>> {
    return this.writer.create(actor, thumbnailView, async (tx) => {
      await this.lockProduct(tx, product);
      await this.removeAll(tx, Thumbnail, product);
      return tx.insert(Thumbnail, { product_id: product, image: this.media.keep(tx, image) });
    });
  }

  addPreview(actor: StaffActor, { product, image }: CreatePictureDto): Promise<Json<PictureDto>> {
    return this.writer.create(actor, previewView, async (tx) => {
      await this.lockProduct(tx, product);
      const others = await tx.manager.findBy(Preview, { product_id: product });
      const max = PRODUCT_LIMITS.previews;
      if (others.length >= max) throw new AppError('product.too_many_previews', { values: { max } });
      const position = Math.max(0, ...others.map((other) => other.position)) + 1;
      return tx.insert(Preview, { product_id: product, image: this.media.keep(tx, image), position });
    });
  }

  reorderPreviews(actor: StaffActor, ids: number[]): Promise<void> {
    return this.db.transaction(actor, async (tx) => {
      const scope = sql`product_id = (SELECT product_id FROM product_previews WHERE id = ${ids[0]})`;
      await reorder(tx, 'product_previews', scope, ids);
      tx.audit({ action: 'reorder', resource: 'product-previews', changes: { ids: { new: ids } } });
    });
  }

  remove(actor: StaffActor, entity: Type<ProductPicture>, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => this.removeOne(tx, await tx.lock(entity, id)));
  }

  async removeAll(tx: Tx, entity: Type<ProductPicture>, product_id: number): Promise<void> {
    for (const picture of await tx.manager.findBy(entity, { product_id })) await this.removeOne(tx, picture);
  }

  private async removeOne(tx: Tx, picture: ProductPicture): Promise<DeletedDto> {
    const removed = await tx.remove(picture);
    await this.media.discard(tx, picture.image);
    return removed;
  }

  private async lockProduct(tx: Tx, id: number): Promise<void> {
    const found = await tx.row(sql`SELECT FROM product_displays WHERE id = ${id} FOR NO KEY UPDATE`);
    if (!found) throw invalid({ product: FIELD_PROBLEMS.noSuchRecord });
  }

  private async mayRead(reading: Reading): Promise<boolean> {
    const published = await this.db.row(sql`
      SELECT FROM product_displays WHERE is_active AND id IN (
        SELECT product_id FROM product_thumbnails WHERE image = ${reading.path}
        UNION ALL SELECT product_id FROM product_previews WHERE image = ${reading.path})`);
    if (published) return true;
    return reading.isStaffWith('products.view_display');
  }
}

import { Column, Entity } from 'typeorm';
import { Described, RecordEntity } from '../../../common/records';

export abstract class ProductPicture extends RecordEntity {
  @Column('integer')
  product_id: number;

  /** A media path. */
  @Column('text')
  image: string;
}

/** The one picture that stands for a product in lists. */
@Entity('product_thumbnails')
@Described<Thumbnail>({ resource: 'product-thumbnails' })
export class Thumbnail extends ProductPicture {}

/** A picture in a product's gallery. */
@Entity('product_previews')
@Described<Preview>({ resource: 'product-previews', unaudited: ['position'] })
export class Preview extends ProductPicture {
  @Column('integer')
  position: number;
}

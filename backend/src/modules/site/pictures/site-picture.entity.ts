import { Column, Entity } from 'typeorm';
import { RecordEntity } from '../../../common/records';

@Entity('site_pictures')
export class SitePicture extends RecordEntity {
  @Column('text')
  image: string;

  /** False until a saved page or the settings show it. */
  @Column('boolean')
  is_used: boolean = false;
}

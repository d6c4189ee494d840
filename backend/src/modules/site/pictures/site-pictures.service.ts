import { DEFAULT_LOCALE, FIELD_PROBLEMS } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { DAY } from '../../../common/clock';
import { invalid } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { defineView, Writer } from '../../../common/listing';
import { Database, sql, type Tx } from '../../../common/records';
import { Media, mediaFacts, mediaUrl, type MediaKind, type Reading, type Upload } from '../../media';
import type { SitePictureDto } from './site-picture.dto';
import { SitePicture } from './site-picture.entity';

export const SITE_PICTURES: MediaKind = { folder: 'site-pictures', holds: 'picture' };

const pictureView = defineView<SitePictureDto>({
  table: 'site_pictures',
  alias: 'sp',
  fields: { id: 'sp.id', url: mediaUrl('sp.image'), ...mediaFacts('sp.image', ['width', 'height']) },
});

const SHOWN_IDS = sql`
  SELECT (picture->>'id')::integer FROM (
    SELECT unnest(ARRAY[logo, "policeBadge"]) FROM site_settings
    UNION ALL SELECT picture FROM site_pages
    UNION ALL SELECT jsonb_array_elements(sections)->'picture' FROM site_pages) shown (picture)`;

/** Gives the whole picture for one that a write names by id. `field` is blamed when there is none. */
export type PictureFinder = (
  named: { id: number } | null | undefined,
  field: string,
) => Promise<SitePictureDto | null>;

/** A picture is uploaded first and named in a save afterwards. It lasts for as long as something shows it. */
@Injectable()
export class SitePicturesService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly media: Media,
  ) {
    media.allow(SITE_PICTURES, (reading) => this.mayRead(reading));
  }

  add(actor: StaffActor, image: Upload): Promise<Json<SitePictureDto>> {
    return this.writer.create(actor, pictureView, (tx) =>
      tx.insert(SitePicture, { image: this.media.keep(tx, image) }),
    );
  }

  /** For an edit that may change which pictures are shown. Such edits run one at a time. */
  async whileEditing(tx: Tx, edit: (find: PictureFinder) => Promise<void>): Promise<void> {
    await tx.rows(sql`SELECT FROM site_settings FOR NO KEY UPDATE`);
    await edit((named, field) => (named ? this.find(tx, named.id, field) : Promise.resolve(null)));
    await this.removeUnused(tx);
  }

  private async find(tx: Tx, id: number, field: string): Promise<SitePictureDto> {
    const { columns, from } = pictureView;
    const picture = await tx.row<SitePictureDto>(
      sql`SELECT ${columns[DEFAULT_LOCALE]} FROM ${from} WHERE sp.id = ${id}`,
    );
    if (!picture) throw invalid({ [field]: FIELD_PROBLEMS.noSuchRecord });
    return picture;
  }

  /** Spares the last day's uploads, which may be waiting in someone's open form. */
  private async removeUnused(tx: Tx): Promise<void> {
    await tx.rows(sql`UPDATE site_pictures SET is_used = true WHERE NOT is_used AND id IN (${SHOWN_IDS})`);
    const removed = await tx.rows<SitePicture>(sql`
      DELETE FROM site_pictures
      WHERE id IN (SELECT id FROM site_pictures EXCEPT ${SHOWN_IDS})
        AND (is_used OR created_at < ${new Date(tx.now.getTime() - DAY)})
      RETURNING image`);
    for (const { image } of removed) await this.media.discard(tx, image);
  }

  private async mayRead(reading: Reading): Promise<boolean> {
    if (await this.db.row(sql`SELECT FROM site_pictures WHERE image = ${reading.path} AND is_used`))
      return true;
    return reading.isStaffWith('site.view_content');
  }
}

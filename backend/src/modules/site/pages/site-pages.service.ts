import { translated, type Locale, type SitePage } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database } from '../../../common/records';
import { SitePicturesService, type PictureFinder } from '../pictures/site-pictures.service';
import type {
  PageFigureDto,
  PublicPageDto,
  PageSectionDto,
  SitePageDto,
  UpdateSitePageDto,
} from './site-page.dto';
import { PageContent } from './site-page.entity';
import { sitePageView } from './site-page.view';

/** Plain and whole, so that it equals the stored one when nothing has changed. */
function storedFigure({ value, value_en = '', label, label_en = '' }: PageFigureDto): PageFigureDto {
  return { value, value_en, label, label_en };
}

async function storedSections(sections: PageSectionDto[], find: PictureFinder): Promise<PageSectionDto[]> {
  const stored: PageSectionDto[] = [];
  for (const [index, { title, title_en = '', body = '', body_en = '', picture }] of sections.entries()) {
    stored.push({
      title,
      title_en,
      body,
      body_en,
      picture: await find(picture, `sections.${index}.picture`),
    });
  }
  return stored;
}

@Injectable()
export class SitePagesService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly pictures: SitePicturesService,
  ) {}

  async getPublic(name: SitePage, locale: Locale): Promise<PublicPageDto> {
    const page = await this.db.manager.findOneByOrFail(PageContent, { name });
    return {
      title: translated(page.title, page.title_en, locale),
      lead: translated(page.lead, page.lead_en, locale),
      picture: page.picture,
      figures: page.figures.map(({ value, value_en, label, label_en }) => ({
        value: translated(value, value_en, locale),
        label: translated(label, label_en, locale),
      })),
      sections: page.sections.map(({ title, title_en, body = '', body_en, picture = null }) => ({
        title: translated(title, title_en, locale),
        body: translated(body, body_en, locale),
        picture,
      })),
    };
  }

  update(actor: StaffActor, id: number, fields: UpdateSitePageDto): Promise<Json<SitePageDto>> {
    const { picture, figures, sections, ...text } = fields;
    return this.writer.change(actor, sitePageView, id, (tx) =>
      this.pictures.whileEditing(tx, async (find) => {
        const page = await tx.lock(PageContent, id);
        tx.assertCurrent(page, fields.revision);
        await tx.update(page, {
          ...text,
          is_reviewed: true,
          picture: picture && (await find(picture, 'picture')),
          figures: figures?.map(storedFigure),
          sections: sections && (await storedSections(sections, find)),
        });
      }),
    );
  }
}

import { PAGE_LIMITS, SITE_PAGE, type SitePage } from '@app/contract';
import { PickType } from '@nestjs/swagger';
import { Editable, EnumField, NestedField, RevisionedDto, Shown, StringField } from '../../../common/fields';
import { SitePictureDto } from '../pictures/site-picture.dto';

export class PageFigureDto {
  @StringField(PAGE_LIMITS.value, { example: '24 小时' })
  value: string;

  @StringField({ max: PAGE_LIMITS.value.max }, { optional: true, example: '24 h' })
  value_en?: string;

  @StringField(PAGE_LIMITS.label, { example: '到场响应' })
  label: string;

  @StringField({ max: PAGE_LIMITS.label.max }, { optional: true, example: 'to reach your site' })
  label_en?: string;
}

export class PageSectionDto {
  @StringField(PAGE_LIMITS.title, { example: '我们做什么' })
  title: string;

  @StringField({ max: PAGE_LIMITS.title.max }, { optional: true, example: 'What we do' })
  title_en?: string;

  @StringField(PAGE_LIMITS.body, {
    optional: true,
    description: 'Plain text. Each line is a paragraph, and a line that starts with "- " is a list item.',
  })
  body?: string;

  @StringField(PAGE_LIMITS.body, { optional: true })
  body_en?: string;

  @NestedField(SitePictureDto, { optional: true, nullable: true })
  picture?: SitePictureDto | null;
}

export class SitePageDto extends RevisionedDto {
  @EnumField(SITE_PAGE)
  name: SitePage;

  @Shown('boolean', { description: 'False until someone saves the page: it still has the starter text.' })
  is_reviewed: boolean;

  @StringField(PAGE_LIMITS.title, { example: '关于我们' })
  title: string;

  @StringField({ max: PAGE_LIMITS.title.max }, { example: 'About Us' })
  title_en: string;

  @StringField(PAGE_LIMITS.lead, {
    description: 'Under the title, and the page’s summary for search engines.',
  })
  lead: string;

  @StringField(PAGE_LIMITS.lead)
  lead_en: string;

  @NestedField(SitePictureDto, { nullable: true, description: 'Behind the title.' })
  picture: SitePictureDto | null;

  @NestedField(PageFigureDto, {
    maxItems: PAGE_LIMITS.figures,
    description: 'Key figures, shown under the title.',
  })
  figures: PageFigureDto[];

  @NestedField(PageSectionDto, { maxItems: PAGE_LIMITS.sections })
  sections: PageSectionDto[];
}

export class UpdateSitePageDto extends Editable(
  PickType(SitePageDto, ['title', 'title_en', 'lead', 'lead_en', 'picture', 'figures', 'sections']),
) {}

export class PageNameDto extends PickType(SitePageDto, ['name']) {}

class PublicFigureDto extends PickType(PageFigureDto, ['value', 'label']) {}

class PublicSectionDto extends PickType(SitePageDto, ['title', 'picture']) {
  @Shown('string')
  body: string;
}

export class PublicPageDto extends PickType(SitePageDto, ['title', 'lead', 'picture']) {
  @Shown([PublicFigureDto])
  figures: PublicFigureDto[];

  @Shown([PublicSectionDto])
  sections: PublicSectionDto[];
}

import { SITE_LANGUAGE, SITE_LIMITS, SITE_TASK, type Locale, type SiteTask } from '@app/contract';
import { OmitType } from '@nestjs/swagger';
import {
  BooleanField,
  Editable,
  EmailField,
  EnumField,
  NestedField,
  RevisionedDto,
  Shown,
  StringField,
} from '../../../common/fields';
import { SitePictureDto } from '../pictures/site-picture.dto';

export class SiteSettingsDto extends RevisionedDto {
  @StringField(SITE_LIMITS.name, {
    description: 'The site’s name in link previews. Empty: `shortName`.',
    example: '示例激光官网',
  })
  name: string;

  @StringField(SITE_LIMITS.name)
  name_en: string;

  @StringField(SITE_LIMITS.description, {
    description: 'What search engines show for a page with no text of its own.',
    example: '激光打标、切割与焊接设备。',
  })
  description: string;

  @StringField(SITE_LIMITS.description)
  description_en: string;

  @StringField(SITE_LIMITS.separator, {
    description: 'Between the page and `shortName` in titles.',
    example: '-',
  })
  separator: string;

  @StringField(SITE_LIMITS.twitter, {
    description: 'The X (Twitter) account named in link previews.',
    example: '@example',
  })
  twitter: string;

  @StringField(SITE_LIMITS.fullName, { example: '示例激光科技有限公司' })
  fullName: string;

  @StringField(SITE_LIMITS.fullName)
  fullName_en: string;

  @StringField(SITE_LIMITS.shortName, { example: '示例激光' })
  shortName: string;

  @StringField(SITE_LIMITS.shortName)
  shortName_en: string;

  @StringField(SITE_LIMITS.address, { example: '示例市示例路 1 号' })
  address: string;

  @StringField(SITE_LIMITS.address)
  address_en: string;

  @StringField(SITE_LIMITS.hours, { example: '周一至周五 9:00–18:00' })
  hours: string;

  @StringField(SITE_LIMITS.hours)
  hours_en: string;

  @StringField(SITE_LIMITS.phone, { example: '400-000-0000' })
  phone: string;

  @StringField(SITE_LIMITS.icp, {
    description: 'The ICP record, shown exactly as given.',
    example: '粤ICP备00000000号',
  })
  icp: string;

  @StringField(SITE_LIMITS.police, {
    description: 'The public security record, shown exactly as given.',
    example: '粤公网安备00000000000000号',
  })
  police: string;

  @StringField(SITE_LIMITS.policeCode, {
    description: 'That record’s number, for its link. Empty: the digits in `police`.',
    example: '00000000000000',
  })
  policeCode: string;

  @EmailField()
  email: string;

  @BooleanField({ description: 'False asks search engines to leave the whole site out.' })
  indexable: boolean;

  @BooleanField({
    description: 'Whether canonical links and the sitemap end in a slash. Both forms are served.',
  })
  trailingSlash: boolean;

  @EnumField(SITE_LANGUAGE, { description: 'For visitors whose browser asks for neither language.' })
  defaultLocale: Locale;

  @NestedField(SitePictureDto, { nullable: true })
  logo: SitePictureDto | null;

  @NestedField(SitePictureDto, {
    nullable: true,
    description: 'The badge issued with the public security record.',
  })
  policeBadge: SitePictureDto | null;

  @Shown('string', {
    nullable: true,
    description: 'The `PUBLIC_URL` setting.',
    example: 'https://www.example.com',
  })
  url: string | null;
}

export class UpdateSiteSettingsDto extends Editable(OmitType(SiteSettingsDto, ['id', 'created_at', 'url'])) {}

export class PublicSiteDto extends OmitType(SiteSettingsDto, [
  'id',
  'created_at',
  'revision',
  'name_en',
  'description_en',
  'fullName_en',
  'shortName_en',
  'address_en',
  'hours_en',
]) {
  @EnumField(SITE_LANGUAGE, { description: 'The language of this reply.' })
  currentLocale: Locale;

  @Shown('string', { description: 'The zone in which to show times.', example: 'Asia/Shanghai' })
  timeZone: string;
}

export class SiteTaskDto {
  @EnumField(SITE_TASK)
  task: SiteTask;

  @Shown('boolean')
  done: boolean;
}

import type { Locale } from '@app/contract';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../../common/access';
import { Returns } from '../../common/openapi';
import { ContentLanguage } from '../products';
import { PageNameDto, PublicPageDto } from './pages/site-page.dto';
import { SitePagesService } from './pages/site-pages.service';
import { PublicSiteDto } from './settings/site-settings.dto';
import { SiteSettingsService } from './settings/site-settings.service';

@ApiTags('public-site')
@Controller('site')
export class PublicSiteController {
  constructor(
    private readonly settings: SiteSettingsService,
    private readonly pages: SitePagesService,
  ) {}

  @Get()
  @Public()
  @Returns('Read the site’s configuration and the company’s details in one language', PublicSiteDto)
  getSite(@ContentLanguage() locale: Locale): Promise<PublicSiteDto> {
    return this.settings.getPublic(locale);
  }

  @Get('page')
  @Public()
  @Returns('Read a page’s text and pictures in one language', PublicPageDto)
  getPublicPage(@Query() { name }: PageNameDto, @ContentLanguage() locale: Locale): Promise<PublicPageDto> {
    return this.pages.getPublic(name, locale);
  }
}

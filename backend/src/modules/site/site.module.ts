import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MediaModule } from '../media';
import { PageContent } from './pages/site-page.entity';
import { SitePagesController } from './pages/site-pages.controller';
import { SitePagesService } from './pages/site-pages.service';
import { SitePicture } from './pictures/site-picture.entity';
import { SitePicturesController } from './pictures/site-pictures.controller';
import { SitePicturesService } from './pictures/site-pictures.service';
import { PublicSiteController } from './public-site.controller';
import { PageCache } from './serving/page-cache';
import { SearchEngines } from './serving/search-engines';
import { Website } from './serving/website';
import { SiteSettingsController } from './settings/site-settings.controller';
import { SiteSettings } from './settings/site-settings.entity';
import { SiteSettingsService } from './settings/site-settings.service';

@Module({
  imports: [TypeOrmModule.forFeature([SiteSettings, PageContent, SitePicture]), MediaModule],
  controllers: [PublicSiteController, SiteSettingsController, SitePagesController, SitePicturesController],
  providers: [SiteSettingsService, SitePagesService, SitePicturesService, PageCache, SearchEngines, Website],
})
export class SiteModule {}

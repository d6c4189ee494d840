import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Returns } from '../../../common/openapi';
import { SitePageDto, UpdateSitePageDto } from './site-page.dto';
import { sitePageList, sitePageView } from './site-page.view';
import { SitePagesService } from './site-pages.service';

@ApiTags('site')
@Controller('site-pages')
export class SitePagesController {
  constructor(
    private readonly pages: SitePagesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('site.view_content')
  @ApiList('List the pages that an editor writes', SitePageDto, sitePageList)
  listSitePages(@ListParams(sitePageList) query: ListQuery): Promise<Page<SitePageDto>> {
    return this.reader.list(sitePageList, query);
  }

  @Get(':id')
  @Staff('site.view_content')
  @Returns('Read a page in both languages', SitePageDto)
  getSitePage(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<SitePageDto>> {
    return this.reader.one(sitePageView, id, actor.locale);
  }

  @Put(':id')
  @Staff('site.change_content')
  @Returns('Change a page', SitePageDto, 'Visitors see the change on their next request.')
  updateSitePage(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateSitePageDto,
  ): Promise<Json<SitePageDto>> {
    return this.pages.update(actor, id, body);
  }
}

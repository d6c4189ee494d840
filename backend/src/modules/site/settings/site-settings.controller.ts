import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Returns } from '../../../common/openapi';
import { SiteSettingsDto, SiteTaskDto, UpdateSiteSettingsDto } from './site-settings.dto';
import { SiteSettingsService } from './site-settings.service';

@ApiTags('site')
@Controller('site-settings')
export class SiteSettingsController {
  constructor(private readonly settings: SiteSettingsService) {}

  @Get()
  @Staff('site.view_content')
  @Returns('Read the site’s settings and the company’s details', SiteSettingsDto)
  getSiteSettings(): Promise<SiteSettingsDto> {
    return this.settings.get();
  }

  @Put()
  @Staff('site.change_content')
  @Returns('Change the site’s settings or the company’s details', SiteSettingsDto)
  updateSiteSettings(
    @CurrentActor() actor: StaffActor,
    @Body() body: UpdateSiteSettingsDto,
  ): Promise<SiteSettingsDto> {
    return this.settings.update(actor, body);
  }

  @Get('tasks')
  @Staff('site.view_content')
  @Returns('See what the site still needs filled in', [SiteTaskDto])
  getSiteTasks(): Promise<SiteTaskDto[]> {
    return this.settings.tasks();
  }
}

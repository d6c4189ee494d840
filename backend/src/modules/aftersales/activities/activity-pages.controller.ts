import { Controller, Get, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Staff } from '../../../common/access';
import { ApiListFilters, ListParams, type ListQuery } from '../../../common/listing';
import { Fails, Returns } from '../../../common/openapi';
import { Config } from '../../../config';
import { ActivitiesService } from './activities.service';
import { ActivityPageDto, ActivityPageQuery } from './activity.dto';
import { activityList } from './activity.view';

@ApiTags('activities')
@Controller('p/as_order_activities')
export class ActivityPagesController {
  constructor(
    private readonly activities: ActivitiesService,
    private readonly config: Config,
  ) {}

  @Get()
  @Staff('aftersales.view_activity')
  @Returns('Read the activity feed, a page at a time', ActivityPageDto)
  @ApiListFilters(activityList)
  @Fails('record.not_found')
  getActivityPage(
    @ListParams(activityList, ['page', 'page_size']) query: ListQuery,
    @Query() paging: ActivityPageQuery,
    @Req() request: Request,
  ): Promise<ActivityPageDto> {
    const origin =
      this.config.publicUrl ??
      URL.parse(`${request.protocol}://${request.host}`)?.origin ??
      'http://localhost';
    return this.activities.page(query, paging, new URL(request.originalUrl, origin));
  }
}

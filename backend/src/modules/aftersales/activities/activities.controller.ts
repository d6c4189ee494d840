import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { ActivitiesService } from './activities.service';
import { ActivityDto, CreateActivityDto, UpdateActivityDto } from './activity.dto';
import { activityList, activityView } from './activity.view';

@ApiTags('activities')
@Controller('aftersales-order-activities')
export class ActivitiesController {
  constructor(
    private readonly activities: ActivitiesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_activity')
  @ApiList('List activities of all orders', ActivityDto, activityList)
  listActivities(@ListParams(activityList) query: ListQuery): Promise<Page<ActivityDto>> {
    return this.reader.list(activityList, query);
  }

  @Post()
  @Staff('aftersales.add_activity')
  @Creates(
    'Add an activity to an order',
    ActivityDto,
    'For a note of your own. Every change to an order writes its activity by itself.',
  )
  createActivity(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateActivityDto,
  ): Promise<Json<ActivityDto>> {
    return this.activities.create(actor, body);
  }

  @Get(':id')
  @Staff('aftersales.view_activity')
  @Returns('Read an activity', ActivityDto)
  getActivity(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ActivityDto>> {
    return this.reader.one(activityView, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_activity')
  @Returns('Change an activity', ActivityDto)
  @Fails('activity.written_by_system')
  updateActivity(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateActivityDto,
  ): Promise<Json<ActivityDto>> {
    return this.activities.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_activity')
  @Deletes('Delete an activity')
  @Fails('activity.written_by_system')
  deleteActivity(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.activities.remove(actor, id);
  }
}

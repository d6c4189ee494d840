import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { DoneDto, Id } from '../../../common/fields';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Fails, Returns } from '../../../common/openapi';
import { LabelDto } from './label.dto';
import { labelList } from './label.view';
import { Labels } from './labels.service';

@ApiTags('devices')
@Controller()
export class LabelsController {
  constructor(private readonly labels: Labels) {}

  @Get('device-labels')
  @Staff('devices.change_device')
  @ApiList('List devices’ labels, to print them', LabelDto, labelList)
  @Fails('server.no_public_url')
  listDeviceLabels(@ListParams(labelList) query: ListQuery): Promise<Page<LabelDto>> {
    return this.labels.list(query);
  }

  @Post('devices/:id/revoke_label')
  @Staff('devices.change_device')
  @Returns(
    'Revoke a device’s label',
    DoneDto,
    'Printed copies stop working, and the device gets a new label to print.',
  )
  async revokeDeviceLabel(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DoneDto> {
    await this.labels.revoke(actor, id);
    return new DoneDto();
  }
}

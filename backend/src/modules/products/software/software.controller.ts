import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, StaffInRole, Superuser, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import {
  CreateSoftwareDto,
  SoftwareDto,
  SoftwareNameDto,
  SoftwareSecretDto,
  UpdateSoftwareDto,
} from './software.dto';
import { SoftwareService } from './software.service';
import { softwareList, softwareNameList, softwareView } from './software.view';

@ApiTags('product-software')
@Controller('product-software')
export class SoftwareController {
  constructor(
    private readonly software: SoftwareService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('products.view_software')
  @ApiList('List software', SoftwareDto, softwareList)
  listSoftware(@ListParams(softwareList) query: ListQuery): Promise<Page<SoftwareDto>> {
    return this.reader.list(softwareList, query);
  }

  @Get('names')
  @StaffInRole()
  @ApiList('List the names of software, for pickers', SoftwareNameDto, softwareNameList)
  listSoftwareNames(@ListParams(softwareNameList) query: ListQuery): Promise<Page<SoftwareNameDto>> {
    return this.reader.list(softwareNameList, query);
  }

  @Post()
  @Staff('products.add_software')
  @Creates('Define a software', SoftwareDto, 'It gets a random secret for its activation codes.')
  createSoftware(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateSoftwareDto,
  ): Promise<Json<SoftwareDto>> {
    return this.software.create(actor, body);
  }

  @Get(':id')
  @Staff('products.view_software')
  @Returns('Read a software', SoftwareDto)
  getSoftware(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<SoftwareDto>> {
    return this.reader.one(softwareView, id, actor.locale);
  }

  @Put(':id')
  @Staff('products.change_software')
  @Returns('Change a software', SoftwareDto)
  updateSoftware(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateSoftwareDto,
  ): Promise<Json<SoftwareDto>> {
    return this.software.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('products.delete_software')
  @Deletes('Delete a software')
  @Fails('record.in_use')
  deleteSoftware(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.software.remove(actor, id);
  }

  @Get(':id/secret')
  @Superuser()
  @Returns(
    'Read the secret of a software’s activation codes',
    SoftwareSecretDto,
    'Each reading goes into the audit log.',
  )
  getSoftwareSecret(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<SoftwareSecretDto> {
    return this.software.revealSecret(actor, id);
  }
}

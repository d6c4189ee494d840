import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Entries } from '../entries/entries.service';
import { CreatePartDto, PartDto, UpdatePartDto } from './part.dto';
import { partList } from './part.view';
import { PART } from './part-kind';

@ApiTags('parts')
@Controller('aftersales-order-parts')
export class PartsController {
  constructor(
    private readonly entries: Entries,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('aftersales.view_report')
  @ApiList('List replaced parts', PartDto, partList)
  listParts(@ListParams(partList) query: ListQuery): Promise<Page<PartDto>> {
    return this.reader.list(partList, query);
  }

  @Post()
  @Staff('aftersales.add_report')
  @Creates('Add a replaced part to an order', PartDto)
  createPart(@CurrentActor() actor: StaffActor, @Body() body: CreatePartDto): Promise<Json<PartDto>> {
    return this.entries.create(actor, PART, body.after_sales_order, (tx, order) =>
      this.entries.add(tx, PART, order, body),
    );
  }

  @Get(':id')
  @Staff('aftersales.view_report')
  @Returns('Read a replaced part', PartDto)
  getPart(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<PartDto>> {
    return this.reader.one(PART.view, id, actor.locale);
  }

  @Put(':id')
  @Staff('aftersales.change_report')
  @Returns('Change a replaced part', PartDto)
  @Fails('part.signed')
  updatePart(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdatePartDto,
  ): Promise<Json<PartDto>> {
    return this.entries.update(actor, PART, id, body);
  }

  @Delete(':id')
  @Staff('aftersales.delete_report')
  @Deletes('Delete a replaced part')
  @Fails('part.signed')
  deletePart(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.entries.remove(actor, PART, id);
  }
}

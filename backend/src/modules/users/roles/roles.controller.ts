import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, Superuser, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { CreateRoleDto, RoleDto, UpdateRoleDto } from './role.dto';
import { roleList, roleView } from './role.view';
import { RolesService } from './roles.service';

@ApiTags('roles')
@Controller('roles')
export class RolesController {
  constructor(
    private readonly roles: RolesService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('users.view_user')
  @ApiList('List roles', RoleDto, roleList)
  listRoles(@ListParams(roleList) query: ListQuery): Promise<Page<RoleDto>> {
    return this.reader.list(roleList, query);
  }

  @Post()
  @Superuser()
  @Creates('Create a role', RoleDto)
  @Fails('record.duplicate')
  createRole(@CurrentActor() actor: StaffActor, @Body() body: CreateRoleDto): Promise<Json<RoleDto>> {
    return this.roles.create(actor, body);
  }

  @Get(':id')
  @Staff('users.view_user')
  @Returns('Read a role', RoleDto)
  getRole(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<RoleDto>> {
    return this.reader.one(roleView, id, actor.locale);
  }

  @Put(':id')
  @Superuser()
  @Returns('Change a role', RoleDto, 'It counts from each member’s next request. Members follow a new name.')
  @Fails('record.duplicate')
  updateRole(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateRoleDto,
  ): Promise<Json<RoleDto>> {
    return this.roles.update(actor, id, body);
  }

  @Delete(':id')
  @Superuser()
  @Deletes('Delete a role')
  @Fails('role.in_use')
  deleteRole(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.roles.remove(actor, id);
  }
}

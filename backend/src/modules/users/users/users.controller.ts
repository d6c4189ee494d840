import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, StaffInRole, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Accounts } from './accounts.service';
import { CreateUserDto, ResetPasswordDto, UpdateUserDto, UserDto, UserNameDto } from './user.dto';
import { userList, userNameList } from './user.view';
import { UsersService } from './users.service';

@ApiTags('users')
@Controller('users')
export class UsersController {
  constructor(
    private readonly users: UsersService,
    private readonly accounts: Accounts,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('users.view_user')
  @ApiList('List staff accounts', UserDto, userList)
  listUsers(@ListParams(userList) query: ListQuery): Promise<Page<UserDto>> {
    return this.reader.list(userList, query);
  }

  @Get('names')
  @StaffInRole()
  @ApiList('List the names of staff, for pickers', UserNameDto, userNameList)
  listUserNames(@ListParams(userNameList) query: ListQuery): Promise<Page<UserNameDto>> {
    return this.reader.list(userNameList, query);
  }

  @Get('me')
  @Staff()
  @Returns('Read your own account', UserDto)
  getMe(@CurrentActor() actor: StaffActor): Promise<Json<UserDto>> {
    return this.users.get(actor, actor.id);
  }

  @Post()
  @Staff('users.add_user')
  @Creates('Create a staff account', UserDto, 'Without a `password` it cannot log in until one is set.')
  @Fails('user.exceeds_own_rights', 'record.duplicate')
  createUser(@CurrentActor() actor: StaffActor, @Body() body: CreateUserDto): Promise<Json<UserDto>> {
    return this.users.create(actor, body);
  }

  @Get(':id')
  @Staff()
  @Returns('Read a staff account', UserDto, 'Another’s needs `users.view_user`.')
  @Fails('access.forbidden')
  getUser(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<UserDto>> {
    return this.users.get(actor, id);
  }

  @Put(':id')
  @Staff()
  @Returns(
    'Change a staff account',
    UserDto,
    'Anything but your own names and email needs `users.change_user`.',
  )
  @Fails('access.forbidden', 'user.exceeds_own_rights', 'user.last_superuser', 'record.duplicate')
  updateUser(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateUserDto,
  ): Promise<Json<UserDto>> {
    return this.users.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('users.delete_user')
  @Deletes('Delete a staff account')
  @Fails('record.in_use', 'user.exceeds_own_rights', 'user.last_superuser')
  deleteUser(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.users.remove(actor, id);
  }

  @Post(':id/reset_password')
  @Staff()
  @Returns(
    'Set a password',
    UserDto,
    'Your own needs `current_password`, and another’s needs `users.change_user`. The account’s other sessions and API tokens end.',
  )
  @Fails('access.forbidden', 'user.exceeds_own_rights', 'request.too_fast')
  resetPassword(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: ResetPasswordDto,
  ): Promise<Json<UserDto>> {
    return this.accounts.resetPassword(actor, id, body);
  }
}

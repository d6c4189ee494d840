import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import { Fails, Returns } from '../../../common/openapi';
import { defaultSettings, UpdateUserSettingsDto, UserSettingsDto } from './settings.dto';
import { SettingsService } from './settings.service';

@ApiTags('users')
@Controller('users/:id')
export class SettingsController {
  constructor(private readonly settings: SettingsService) {}

  @Get('default_settings')
  @Staff()
  @Returns(
    'Read the settings that an account starts with',
    UserSettingsDto,
    'Another’s needs `users.view_user`.',
  )
  @Fails('access.forbidden')
  async getDefaultSettings(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<UserSettingsDto> {
    await this.settings.get(actor, id);
    return defaultSettings();
  }

  @Get('get_settings')
  @Staff()
  @Returns('Read an account’s settings', UserSettingsDto, 'Another’s needs `users.view_user`.')
  @Fails('access.forbidden')
  getUserSettings(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<UserSettingsDto> {
    return this.settings.get(actor, id);
  }

  @Put('update_settings')
  @Staff()
  @Returns(
    'Change an account’s settings',
    UserSettingsDto,
    'Preferences left out are kept. Another’s needs `users.change_user`.',
  )
  @Fails('access.forbidden', 'user.exceeds_own_rights')
  updateUserSettings(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateUserSettingsDto,
  ): Promise<UserSettingsDto> {
    return this.settings.update(actor, id, body);
  }
}

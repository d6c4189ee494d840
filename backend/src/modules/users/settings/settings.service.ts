import { Injectable } from '@nestjs/common';
import { requirePermission, type StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import { Database } from '../../../common/records';
import { assertMayChange } from '../users/rights';
import { User } from '../users/user.entity';
import type { UpdateUserSettingsDto, UserSettingsDto } from './settings.dto';

@Injectable()
export class SettingsService {
  constructor(private readonly db: Database) {}

  async get(actor: StaffActor, id: number): Promise<UserSettingsDto> {
    if (id !== actor.id) requirePermission(actor, 'users.view_user');
    const user = await this.db.manager.findOneBy(User, { id });
    if (!user) throw new AppError('record.not_found');
    return user.settings;
  }

  update(actor: StaffActor, id: number, changed: UpdateUserSettingsDto): Promise<UserSettingsDto> {
    if (id !== actor.id) requirePermission(actor, 'users.change_user');
    return this.db.transaction(actor, async (tx) => {
      const user = await tx.lock(User, id);
      await assertMayChange(tx, actor, user);
      const notification_preferences = {
        ...user.settings.notification_preferences,
        ...changed.notification_preferences,
      };
      await tx.update(user, { settings: { notification_preferences } });
      return user.settings;
    });
  }
}

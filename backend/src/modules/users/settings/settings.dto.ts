import type { NotificationPreference } from '@app/contract';
import { PartialType } from '@nestjs/swagger';
import { BooleanField, NestedField } from '../../../common/fields';

class NotificationPreferencesDto implements Record<NotificationPreference, boolean> {
  @BooleanField({ description: 'A customer or visitor submits an order.' })
  submission: boolean;

  @BooleanField({ description: 'One of your orders changes status.' })
  status_change: boolean;

  @BooleanField({ description: 'The people on one of your orders change.' })
  personnel_assignment: boolean;

  @BooleanField({ description: 'One of your orders gets a logistics record.' })
  logistics: boolean;

  @BooleanField({ description: 'One of your orders gets a service log.' })
  service_log: boolean;

  @BooleanField({ description: 'An order is assigned to you.' })
  assigned_to_me: boolean;
}

export class UserSettingsDto {
  @NestedField(NotificationPreferencesDto)
  notification_preferences: NotificationPreferencesDto;
}

class ChangedPreferencesDto extends PartialType(NotificationPreferencesDto, { skipNullProperties: false }) {}

export class UpdateUserSettingsDto {
  @NestedField(ChangedPreferencesDto, { optional: true })
  notification_preferences?: ChangedPreferencesDto;
}

export function defaultSettings(): UserSettingsDto {
  return {
    notification_preferences: {
      submission: true,
      status_change: true,
      personnel_assignment: true,
      logistics: true,
      service_log: true,
      assigned_to_me: true,
    },
  };
}

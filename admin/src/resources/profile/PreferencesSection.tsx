import { NOTIFICATION_PREFERENCE, type NotificationPreference } from '@app/contract';
import { FormControlLabel, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { updateUserSettings, useGetUserSettings } from '../../api/generated';
import { Loaded } from '../../components/Loaded';
import { Section } from '../../components/Section';
import { FieldGrid } from '../../forms/FieldGrid';
import { useRecordAction } from '../../hooks/use-record-action';
import { common } from '../../i18n/common';
import { locale } from '../../i18n/locale';
import { session } from '../../providers/session';
import { text } from './text';

export function PreferencesSection(): ReactElement {
  const { id } = session().user;
  const settings = useGetUserSettings(id);
  const { run } = useRecordAction(
    (changed: Partial<Record<NotificationPreference, boolean>>) =>
      updateUserSettings(id, { notification_preferences: changed }),
    { done: common.saved },
  );

  return (
    <Section title={text.preferences} hint={text.preferencesHint}>
      <Loaded query={settings}>
        {({ notification_preferences: wanted }) => (
          <FieldGrid>
            {NOTIFICATION_PREFERENCE.choices(locale).map(({ id: key, name }) => (
              <FormControlLabel
                key={key}
                label={name}
                control={<Switch checked={wanted[key]} onChange={(_, on) => run({ [key]: on })} />}
              />
            ))}
          </FieldGrid>
        )}
      </Loaded>
    </Section>
  );
}

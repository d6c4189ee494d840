import { eventsOf } from '@app/contract';
import type { ReactElement } from 'react';
import type { CreateChannelDto } from '../../../api/generated';
import { CreatePage } from '../../../forms/CreatePage';
import { locale } from '../../../i18n/locale';
import { ChannelInputs } from './ChannelInputs';
import { text } from './text';

const START: Partial<CreateChannelDto> = {
  kind: 'wecom',
  events: eventsOf('wecom').usual,
  is_active: true,
  locale,
  smtp_security: 'tls',
  smtp_port: 465,
};

/** Leads on to the channel's own page, which has the test button. */
export default function ChannelCreate(): ReactElement {
  return (
    <CreatePage<CreateChannelDto>
      title={text.create}
      defaultValues={START}
      next={(id) => `/notice-channels/${id}`}
    >
      <ChannelInputs isNew />
    </CreatePage>
  );
}

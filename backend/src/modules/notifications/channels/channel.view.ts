import { CHANNEL_KIND, HIDDEN } from '@app/contract';
import { byEnum, byFlag, columnsOf, defineList, defineView } from '../../../common/listing';
import { inLocale } from '../words.view';
import type { ChannelDto } from './channel.dto';

const countOf = (condition: string): string =>
  `(SELECT count(*) FROM notice_deliveries d WHERE d.channel_id = c.id AND ${condition})`;

export const channelView = defineView<ChannelDto>({
  table: 'notice_channels',
  alias: 'c',
  fields: {
    ...columnsOf('c', [
      'id',
      'name',
      'kind',
      'is_active',
      'events',
      'locale',
      'keyword',
      'smtp_host',
      'smtp_port',
      'smtp_security',
      'smtp_username',
      'sender',
      'template_id',
      'template_keys',
      'revision',
      'created_at',
    ]),
    url: `CASE WHEN c.url = '' THEN '' ELSE c.url_origin || '/${HIDDEN}' END`,
    secret: `CASE WHEN c.secret = '' THEN '' ELSE '${HIDDEN}' END`,
    problem: inLocale('c.problem'),
    pending_count: countOf(`d.status = 'pending'`),
    failed_count: countOf(`d.status = 'failed' AND d.event <> 'channel.tested'`),
  },
});

export const channelList = defineList(channelView, {
  sort: ['name', 'kind'],
  filters: {
    kind: byEnum('c.kind', CHANNEL_KIND),
    is_active: byFlag('c.is_active', 'Those that are on.'),
    has_problem: byFlag('c.problem IS NOT NULL', 'Those whose last attempt failed.'),
  },
});

import { CHANNEL_KIND } from '@app/contract';
import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable } from 'react-admin';
import { Link } from 'react-router-dom';
import type { ChannelDto } from '../../../api/generated';
import { EnumField } from '../../../components/EnumField';
import { TextLink } from '../../../components/links';
import { ResourceList } from '../../../components/ResourceList';
import { StatusChip } from '../../../components/StatusChip';
import { common } from '../../../i18n/common';
import { listPath } from '../../../lib/paths';
import { labels } from '../labels';
import { TestButton } from './TestButton';
import { text } from './text';

const Column = DataTable.Col<ChannelDto>;

function stateOf({ is_active, problem }: ChannelDto): ReactElement {
  if (!is_active) return <StatusChip label={common.inactive} />;
  return problem ? (
    <StatusChip label={text.failing} tone="danger" />
  ) : (
    <StatusChip label={common.active} tone="success" />
  );
}

function unsentOf({ id, pending_count, failed_count }: ChannelDto): ReactNode {
  const counts = [
    pending_count > 0 && text.waitingCount({ count: pending_count }),
    failed_count > 0 && text.failedCount({ count: failed_count }),
  ].filter(Boolean);
  return (
    counts.length > 0 && (
      <TextLink to={listPath('notice-deliveries', { channel: id })}>{counts.join(' · ')}</TextLink>
    )
  );
}

const kindOf = ({ kind }: ChannelDto): ReactElement => <EnumField of={CHANNEL_KIND} value={kind} />;

const testOf = (channel: ChannelDto): ReactElement => (
  <TestButton channel={channel} label={text.testShort} size="small" />
);

export default function ChannelList(): ReactElement {
  return (
    <ResourceList<ChannelDto>
      live
      createLabel={text.create}
      emptyHint={text.empty}
      actions={
        <Button component={Link} to="/notice-deliveries" variant="outlined">
          {labels.deliveries}
        </Button>
      }
      card={(channel) => ({
        title: channel.name,
        badge: stateOf(channel),
        body: channel.problem,
        footer: (
          <>
            {kindOf(channel)} {unsentOf(channel)}
          </>
        ),
      })}
    >
      <Column
        source="name"
        label={common.name}
        render={({ id, name }) => <TextLink to={`/notice-channels/${id}`}>{name}</TextLink>}
      />
      <Column source="kind" label={text.kind} render={kindOf} />
      <Column label={text.events} render={({ events }) => text.eventCount({ count: events.length })} />
      <Column
        label={common.status}
        render={(channel) => (
          <>
            {stateOf(channel)} {channel.problem}
          </>
        )}
      />
      <Column label={text.unsent} render={unsentOf} />
      <Column label={common.actions} align="right" render={testOf} />
    </ResourceList>
  );
}

import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { retryChannel, type ChannelDto } from '../../../api/generated';
import { EditPage } from '../../../forms/EditPage';
import { useRecordAction } from '../../../hooks/use-record-action';
import { listPath } from '../../../lib/paths';
import { labels } from '../labels';
import { ChannelInputs } from './ChannelInputs';
import { TestButton } from './TestButton';
import { text } from './text';

function ChannelActions({ channel }: { channel: ChannelDto }): ReactElement {
  const retry = useRecordAction(() => retryChannel(channel.id), { done: text.queued });
  return (
    <>
      <Button component={Link} to={listPath('notice-deliveries', { channel: channel.id })}>
        {labels.deliveries}
      </Button>
      {channel.is_active && channel.failed_count + channel.pending_count > 0 && (
        <Button variant="outlined" loading={retry.pending} onClick={() => retry.run()}>
          {text.retryAll}
        </Button>
      )}
      <TestButton channel={channel} label={text.test} />
    </>
  );
}

export default function ChannelEdit(): ReactElement {
  return (
    <EditPage<ChannelDto>
      title={({ name }) => name}
      actions={(channel) => <ChannelActions channel={channel} />}
      deleteConsequence={text.deleteConsequence}
      stay
    >
      {({ problem }) => (
        <>
          {problem && (
            <Alert severity="warning">
              <AlertTitle>{text.lastFailed}</AlertTitle>
              {problem}
            </Alert>
          )}
          <ChannelInputs />
        </>
      )}
    </EditPage>
  );
}

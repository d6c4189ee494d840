import { DELIVERY_STATUS, NOTICE_EVENT } from '@app/contract';
import { Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, ReferenceInput, SelectInput } from 'react-admin';
import { Link } from 'react-router-dom';
import { retryDelivery, type DeliveryDto } from '../../../api/generated';
import { EnumField } from '../../../components/EnumField';
import { TextLink } from '../../../components/links';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { EnumInput } from '../../../forms/EnumInput';
import { useRecordAction } from '../../../hooks/use-record-action';
import { common } from '../../../i18n/common';
import { formatDateTime } from '../../../lib/time';
import { labels } from '../labels';
import { text } from './text';
import { dotted } from '../../../lib/names';

const Column = DataTable.Col<DeliveryDto>;

function RetryButton({ delivery: { id, status } }: { delivery: DeliveryDto }): ReactNode {
  const { run, pending } = useRecordAction(() => retryDelivery(id), { done: text.queued });
  if (status === 'sent') return null;
  return (
    <Button size="small" variant="outlined" loading={pending} onClick={() => run()}>
      {common.retry}
    </Button>
  );
}

const statusOf = ({ status }: DeliveryDto): ReactElement => (
  <EnumField
    of={DELIVERY_STATUS}
    value={status}
    tones={{ sent: 'success', pending: 'warning', failed: 'danger' }}
  />
);

const routeOf = ({ channel_name, recipient }: DeliveryDto): string =>
  [channel_name, recipient].filter(Boolean).join(' → ');

function progressOf({ attempts, next_attempt_at: next }: DeliveryDto): string {
  return dotted(
    attempts > 1 && text.attempts({ count: attempts }),
    next && text.nextAttempt({ time: formatDateTime(next) }),
  );
}

export default function DeliveryList(): ReactElement {
  return (
    <ResourceList<DeliveryDto>
      live
      emptyHint={text.logEmpty}
      actions={
        <Button component={Link} to="/notice-channels" variant="outlined">
          {labels.channels}
        </Button>
      }
      filters={
        <>
          <ReferenceInput source="channel" reference="notice-channels" perPage={100}>
            <SelectInput label={text.channel} emptyText="—" />
          </ReferenceInput>
          <EnumInput source="status" label={common.status} of={DELIVERY_STATUS} optional />
          <EnumInput source="event" label={text.event} of={NOTICE_EVENT} optional />
        </>
      }
      card={(delivery) => ({
        title: delivery.title,
        badge: statusOf(delivery),
        body: delivery.problem,
        footer: (
          <>
            <span>{routeOf(delivery)}</span> <Time value={delivery.created_at} /> {progressOf(delivery)}
            <RetryButton delivery={delivery} />
          </>
        ),
      })}
    >
      <Column label={text.notice} render={({ link, title }) => <TextLink to={link}>{title}</TextLink>} />
      <Column label={text.channel} render={routeOf} />
      <Column source="id" label={text.time} render={({ created_at }) => <Time value={created_at} />} />
      <Column
        label={common.status}
        render={(delivery) => (
          <>
            {statusOf(delivery)} {delivery.problem}
            <Typography component="div" variant="caption" color="textSecondary">
              {progressOf(delivery)}
            </Typography>
          </>
        )}
      />
      <Column
        label={common.actions}
        align="right"
        render={(delivery) => <RetryButton delivery={delivery} />}
      />
    </ResourceList>
  );
}

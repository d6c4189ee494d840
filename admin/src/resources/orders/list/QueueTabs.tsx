import { Box, Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { common } from '../../../i18n/common';
import { listPath } from '../../../lib/paths';
import { ORDERS } from '../../../references/order-paths';
import { orderQueues, queuePath, useQueue, type Queue } from '../../../references/order-queues';
import { listText } from './text';

/** The narrowest queue that the filters stay within. */
export function queueOf(filters: Record<string, unknown>): Queue | undefined {
  return orderQueues().findLast(({ filter }) =>
    Object.entries(filter).every(([name, value]) => filters[name] === value),
  );
}

function QueueLabel({ queue }: { queue: Queue }): ReactElement {
  // The rows come first: a browser has only six connections.
  const { isPending } = useListContext();
  const { total } = useQueue(queue, !isPending);
  return (
    <span>
      {queue.label}{' '}
      <Box
        component="span"
        sx={{ fontSize: 12, ...(queue.alarming && !!total && { color: 'error.main', fontWeight: 600 }) }}
      >
        {total}
      </Box>
    </span>
  );
}

export function QueueTabs(): ReactElement {
  const filters = useListContext().filterValues as { q?: string };
  return (
    <Tabs
      value={queueOf(filters)?.label ?? common.all}
      variant="scrollable"
      scrollButtons={false}
      textColor="secondary"
      aria-label={listText.queues}
      sx={{ borderBottom: 1, borderColor: 'divider' }}
    >
      <Tab value={common.all} label={common.all} component={Link} to={listPath(ORDERS, { q: filters.q })} />
      {orderQueues().map((queue) => (
        <Tab
          key={queue.label}
          value={queue.label}
          label={<QueueLabel queue={queue} />}
          component={Link}
          to={queuePath(queue, filters.q)}
        />
      ))}
    </Tabs>
  );
}

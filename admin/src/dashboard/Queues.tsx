import { Box, Button, ButtonBase } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { Section } from '../components/Section';
import { common } from '../i18n/common';
import { myQueue, orderQueues, queuePath, useQueue, type Queue } from '../references/order-queues';
import { OrderRows } from '../references/order-summary';
import { text } from './text';

function Tile({
  queue,
  chosen,
  onChoose,
}: {
  queue: Queue;
  chosen: boolean;
  onChoose: () => void;
}): ReactElement {
  const { total } = useQueue(queue);
  return (
    <ButtonBase
      aria-pressed={chosen}
      onClick={onChoose}
      sx={{
        display: 'block',
        textAlign: 'left',
        font: 'inherit',
        px: { xs: 1.5, sm: 2 },
        py: 1.25,
        bgcolor: 'background.paper',
        border: 1,
        borderRadius: '8px',
        borderColor: chosen ? 'text.primary' : 'divider',
        '&:hover': { borderColor: 'text.secondary' },
      }}
    >
      <Box component="span" sx={{ display: 'block', fontSize: 13, color: 'text.secondary' }}>
        {queue.label}
      </Box>{' '}
      <Box
        component="span"
        sx={{
          fontSize: 26,
          fontWeight: 600,
          lineHeight: 1.3,
          color: queue.alarming && total ? 'error.main' : undefined,
        }}
      >
        {total ?? '–'}
      </Box>
    </ButtonBase>
  );
}

function Preview({ queue }: { queue: Queue }): ReactElement {
  const orders = useQueue(queue);
  return (
    <Section
      title={text.dueFirst({ queue: queue.label })}
      actions={
        <Button size="small" component={Link} to={queuePath(queue)}>
          {common.viewAll}
        </Button>
      }
      flush
    >
      <Loaded query={orders}>
        {(rows) => (rows.length > 0 ? <OrderRows orders={rows} /> : <EmptyState title={text.queueEmpty} />)}
      </Loaded>
    </Section>
  );
}

/** A tile for each queue, over the head of the chosen one. Whoever has orders of their own starts on those. */
export function Queues({ beside }: { beside: ReactNode }): ReactElement {
  const queues = orderQueues();
  const [picked, setPicked] = useState<Queue>();
  const mine = myQueue();
  const { total: assigned } = useQueue(mine);
  const chosen = picked ?? (assigned ? mine : (queues[0] as Queue));

  return (
    <>
      <Box
        role="group"
        aria-label={text.queues}
        sx={{
          display: 'grid',
          gap: { xs: 1, sm: 2 },
          gridTemplateColumns: { xs: 'repeat(3, 1fr)', md: `repeat(${queues.length}, 1fr)` },
          '& > :first-of-type': { gridColumn: { xs: '1 / -1', md: 'auto' } },
        }}
      >
        {queues.map((queue) => (
          <Tile
            key={queue.label}
            queue={queue}
            chosen={queue.label === chosen.label}
            onChoose={() => setPicked(queue)}
          />
        ))}
      </Box>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
        }}
      >
        <Preview queue={chosen} />
        {beside}
      </Box>
    </>
  );
}

import { clip } from '@app/contract';
import CallOutlined from '@mui/icons-material/CallOutlined';
import { Box, Button, Card, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useListOrders, type OrderDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { EmptyState } from '../../../components/EmptyState';
import { telUrl } from '../../../components/links';
import { Loaded } from '../../../components/Loaded';
import { Page } from '../../../components/Page';
import { RowCard } from '../../../components/RowCard';
import { LIVE } from '../../../lib/live';
import { businessTime } from '../../../lib/time';
import { session } from '../../../providers/session';
import { orderPath } from '../../../references/order-paths';
import { Due, NeedsReplyChip, summaryOf } from '../../../references/order-summary';
import { FinishButton } from './FinishButton';
import { fieldText } from './text';

const GROUPS = ['today', 'earlier', 'later', 'unplanned'] as const;

function groupOf({ visit_at }: OrderDto): (typeof GROUPS)[number] {
  if (!visit_at) return 'unplanned';
  const [visit, now] = [businessTime(visit_at), businessTime()];
  if (visit.hasSame(now, 'day')) return 'today';
  return visit < now ? 'earlier' : 'later';
}

function Job({ order }: { order: OrderDto }): ReactElement {
  const { visit_at, address, device } = order;
  return (
    <Card sx={{ display: 'flex', flexDirection: 'column' }}>
      {visit_at && (
        <Box sx={{ px: 2, pt: 1.25, mb: -0.75, fontSize: 17, fontWeight: 600 }}>
          {businessTime(visit_at).toLocaleString({
            month: 'short',
            day: 'numeric',
            weekday: 'short',
            hour: '2-digit',
            minute: '2-digit',
            hourCycle: 'h23',
          })}
        </Box>
      )}
      <RowCard
        {...summaryOf(order)}
        to={orderPath(order.id)}
        footer={
          <>
            {address && (
              <Box sx={{ width: '100%', fontSize: 13 }}>
                {address}
                <CopyButton value={address} />
              </Box>
            )}
            <span>{order.order_number}</span>
            {device && <span>{device.serial_number}</span>}
            <Due order={order} />
            <NeedsReplyChip order={order} />
          </>
        }
      />
      <Box sx={{ display: 'flex', gap: 1, px: 2, pb: 1.5, mt: 'auto', '& > *': { flex: 1 } }}>
        <Button variant="outlined" startIcon={<CallOutlined />} href={telUrl(order.phone_number)}>
          {fieldText.call({ name: clip(order.contact_name, 8) })}
        </Button>
        <FinishButton order={order} variant="outlined" />
      </Box>
    </Card>
  );
}

export default function MyJobs(): ReactElement {
  const jobs = useListOrders(
    { server: [session().user.id], is_closed: false, sort: JSON.stringify(['visit_at', 'ASC']) },
    { query: LIVE },
  );
  return (
    <Page title={fieldText.jobs}>
      <Loaded query={jobs}>
        {(orders) =>
          orders.length === 0 ? (
            <Card>
              <EmptyState title={fieldText.noJobs} hint={fieldText.noJobsHint} />
            </Card>
          ) : (
            GROUPS.filter((group) => orders.some((order) => groupOf(order) === group)).map((group) => (
              <section key={group}>
                <Typography variant="h2" color="textSecondary" sx={{ mb: 1 }}>
                  {fieldText[group]}
                </Typography>
                <Box
                  sx={{
                    display: 'grid',
                    gap: 1.5,
                    gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 340px), 1fr))',
                  }}
                >
                  {orders
                    .filter((order) => groupOf(order) === group)
                    .map((order) => (
                      <Job key={order.id} order={order} />
                    ))}
                </Box>
              </section>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}

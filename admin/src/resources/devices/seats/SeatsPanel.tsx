import { Alert, Box, LinearProgress, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useListCustomerSeats, type SeatsDto } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { NewButton } from '../../../components/record-buttons';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { Time } from '../../../components/Time';
import { text } from './text';

function SeatRow({ seats }: { seats: SeatsDto }): ReactElement {
  const { customer, software, software_name, bought, used, overused, refusals } = seats;
  const isFull = used >= bought;
  const missing = Math.max(1, used + refusals.length - bought);

  return (
    <Box sx={{ display: 'grid', gap: 1, px: 2, py: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 8px' }}>
        <Box sx={{ fontWeight: 500, mr: 'auto' }}>{software_name}</Box>
        {overused && <StatusChip label={text.overused({ count: used - bought })} tone="danger" />}
        <Typography variant="body2">{text.count({ used, bought })}</Typography>
        <NewButton
          resource="product-orders"
          label={text.add}
          record={{ customer, software, quantity: missing }}
          small
        />
      </Box>
      <LinearProgress
        variant="determinate"
        value={isFull ? 100 : (used / bought) * 100}
        color={overused ? 'error' : 'info'}
        aria-label={software_name}
        sx={{ height: 6, borderRadius: 3 }}
      />
      {refusals.length > 0 && (
        <Alert severity={isFull ? 'warning' : 'info'}>
          {isFull ? text.refused : text.mayRetry}
          {refusals.map(({ serial_number, refused_at }) => (
            <Box key={serial_number} sx={{ overflowWrap: 'anywhere' }}>
              <strong>{serial_number}</strong> · <Time value={refused_at} />
            </Box>
          ))}
        </Alert>
      )}
    </Box>
  );
}

export default function SeatsPanel({ customerId }: { customerId: number }): ReactElement {
  const query = useListCustomerSeats(customerId);
  const add = query.data?.length === 0 && (
    <NewButton resource="product-orders" label={text.add} record={{ customer: customerId }} small />
  );
  return (
    <Section title={text.seats} actions={add} flush>
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title={text.none} />
          ) : (
            rows.map((seats) => <SeatRow key={seats.software} seats={seats} />)
          )
        }
      </Loaded>
    </Section>
  );
}

import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useListAttachments, type OrderDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { PhoneLink } from '../../../components/links';
import { Prose } from '../../../components/Prose';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { requesterOf } from '../../../references/order-summary';
import { AttachmentPreview } from '../AttachmentPreview';
import { AudienceBox } from '../Audience';
import { text } from '../text';
import { showText } from './text';

export function ProblemSection({ order }: { order: OrderDto }): ReactElement {
  const { data: files = [] } = useListAttachments({ after_sales_order: [order.id] });
  const photos = files.filter(({ sender, type }) => sender !== 'staff' && type.startsWith('image/'));
  return (
    <Section
      title={requesterOf(order)}
      actions={order.is_urgent && <StatusChip label={showText.saidUrgent} tone="danger" />}
    >
      <Stack spacing={1.5}>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: '4px 20px',
            color: 'text.secondary',
            fontSize: 13,
            '&&': { mt: -1 },
          }}
        >
          <span>
            {order.contact_name} <PhoneLink number={order.phone_number} />
            <CopyButton value={order.phone_number} />
          </span>
          {order.address && (
            <span>
              {order.address}
              <CopyButton value={order.address} />
            </span>
          )}
        </Box>
        <Prose sx={{ fontSize: 15 }}>{order.details}</Prose>
        {photos.length > 0 && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
            {photos.toReversed().map((photo) => (
              <AttachmentPreview key={photo.id} attachment={photo} />
            ))}
          </Box>
        )}
        {order.internal_notes && (
          <AudienceBox audience="internal" label={text.internalNotes}>
            <Prose>{order.internal_notes}</Prose>
          </AudienceBox>
        )}
      </Stack>
    </Section>
  );
}

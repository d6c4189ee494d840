import type { ReactNode } from 'react';
import { useListParts } from '../../../api/generated';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { PART } from '../entries/entry-kinds';
import { EntryActions } from '../entries/entry-buttons';
import { showText } from './text';

export function PartsSection({ orderId }: { orderId: number }): ReactNode {
  const { data: parts } = useListParts({ after_sales_order: [orderId] });
  if (!parts?.length) return null;
  return (
    <Section title={showText.parts} flush>
      {parts.map((part) => (
        <RowCard
          key={part.id}
          title={part.name}
          badge={
            part.is_signed ? (
              <StatusChip label={showText.signedFor} />
            ) : (
              <EntryActions kind={PART} entry={part} />
            )
          }
          footer={
            (part.old_serial || part.new_serial) && `${part.old_serial || '—'} → ${part.new_serial || '—'}`
          }
        />
      ))}
    </Section>
  );
}

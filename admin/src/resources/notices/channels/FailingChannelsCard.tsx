import type { ReactNode } from 'react';
import { useListChannels } from '../../../api/generated';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { text } from './text';

/** A dead channel is silent, so the dashboard speaks for it. */
export default function FailingChannelsCard(): ReactNode {
  const failing = useListChannels({ has_problem: true }).data ?? [];
  if (failing.length === 0) return null;
  return (
    <Section title={text.failingChannels} flush>
      {failing.map(({ id, name, problem }) => (
        <RowCard
          key={id}
          to={`/notice-channels/${id}`}
          title={name}
          badge={<StatusChip label={text.failing} tone="danger" />}
          body={problem}
        />
      ))}
    </Section>
  );
}

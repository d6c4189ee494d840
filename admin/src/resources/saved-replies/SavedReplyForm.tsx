import { SAVED_REPLY_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { Section } from '../../components/Section';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { text } from './text';

export function SavedReplyForm(): ReactElement {
  return (
    <Section title={text.reply}>
      <LimitedTextInput source="title" label={text.title} limit={SAVED_REPLY_LIMITS.title} />
      <LimitedTextInput source="body" label={text.body} limit={SAVED_REPLY_LIMITS.body} rows={5} />
    </Section>
  );
}

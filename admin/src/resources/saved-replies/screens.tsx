import { SAVED_REPLY_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { SavedReplyDto } from '../../api/generated';
import { TextLink } from '../../components/links';
import { ResourceList } from '../../components/ResourceList';
import { Section } from '../../components/Section';
import { CreatePage } from '../../forms/CreatePage';
import { EditPage } from '../../forms/EditPage';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { defineText } from '../../i18n/text';

const text = defineText({
  reply: ['常用回复', 'Saved reply'],
  create: ['新建回复', 'New reply'],
  title: ['标题', 'Title'],
  body: ['内容', 'Text'],
  empty: [
    '把常说的话存下来，回复客户时一键插入。',
    'Save what you often write, and insert it into a reply with one click.',
  ],
});

const Column = DataTable.Col<SavedReplyDto>;

export function SavedReplyList(): ReactElement {
  return (
    <ResourceList<SavedReplyDto>
      createLabel={text.create}
      emptyHint={text.empty}
      card={({ title, body }) => ({ title, body })}
    >
      <Column
        source="title"
        label={text.title}
        sx={{ whiteSpace: 'nowrap' }}
        render={({ id, title }) => <TextLink to={`/saved-replies/${id}`}>{title}</TextLink>}
      />
      <Column source="body" label={text.body} disableSort />
    </ResourceList>
  );
}

function Inputs(): ReactElement {
  return (
    <Section title={text.reply}>
      <LimitedTextInput source="title" label={text.title} limit={SAVED_REPLY_LIMITS.title} />
      <LimitedTextInput source="body" label={text.body} limit={SAVED_REPLY_LIMITS.body} rows={5} />
    </Section>
  );
}

export function SavedReplyCreate(): ReactElement {
  return (
    <CreatePage title={text.create}>
      <Inputs />
    </CreatePage>
  );
}

export function SavedReplyEdit(): ReactElement {
  return (
    <EditPage<SavedReplyDto> title={(reply) => reply.title}>
      <Inputs />
    </EditPage>
  );
}

import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { SavedReplyDto } from '../../api/generated';
import { EditLink } from '../../components/EditLink';
import { ResourceList } from '../../components/ResourceList';
import { text } from './text';

const Column = DataTable.Col<SavedReplyDto>;

export default function SavedReplyList(): ReactElement {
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
        render={({ id, title }) => <EditLink id={id}>{title}</EditLink>}
      />
      <Column source="body" label={text.body} disableSort />
    </ResourceList>
  );
}

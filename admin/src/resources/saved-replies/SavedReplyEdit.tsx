import type { ReactElement } from 'react';
import type { SavedReplyDto } from '../../api/generated';
import { EditPage } from '../../forms/EditPage';
import { SavedReplyForm } from './SavedReplyForm';

export default function SavedReplyEdit(): ReactElement {
  return (
    <EditPage<SavedReplyDto> title={(reply) => reply.title}>
      <SavedReplyForm />
    </EditPage>
  );
}

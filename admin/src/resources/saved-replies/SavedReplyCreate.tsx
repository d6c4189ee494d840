import type { ReactElement } from 'react';
import { CreatePage } from '../../forms/CreatePage';
import { SavedReplyForm } from './SavedReplyForm';
import { text } from './text';

export default function SavedReplyCreate(): ReactElement {
  return (
    <CreatePage title={text.create}>
      <SavedReplyForm />
    </CreatePage>
  );
}

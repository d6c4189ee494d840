import type { ReactElement } from 'react';
import { CreatePage } from '../../../forms/CreatePage';
import { BasicsSection } from './BasicsSection';
import { PanelsSection } from './PanelsSection';
import { text } from './text';

export default function ProductCreate(): ReactElement {
  return (
    <CreatePage
      title={text.create}
      defaultValues={{ tags: [], tags_en: [], is_active: false }}
      next={(id) => `/product-displays/${id}`}
      maxWidth={1100}
    >
      <BasicsSection hint={text.saveFirst} />
      <PanelsSection />
    </CreatePage>
  );
}

import type { ReactElement } from 'react';
import { useListProductFiles } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { NewButton } from '../../../components/record-buttons';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { fileCard, filePath } from '../files/file-card';
import { text } from './text';

export function FilesSection({ productId }: { productId: number }): ReactElement {
  const products = [productId];
  const query = useListProductFiles({ product: products });
  return (
    <Section
      title={text.files}
      actions={<NewButton resource="product-files" label={text.addFile} record={{ products }} small />}
      flush
    >
      <Loaded query={query}>
        {(files) =>
          files.length > 0 ? (
            files.map((file) => <RowCard key={file.id} {...fileCard(file)} to={filePath(file)} />)
          ) : (
            <EmptyState title={text.noFiles} />
          )
        }
      </Loaded>
    </Section>
  );
}

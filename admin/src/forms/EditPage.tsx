import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import {
  useDataProvider,
  useRequireAccess,
  useResourceContext,
  useResourceDefinition,
  type RaRecord,
} from 'react-admin';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { DeleteRecordButton } from '../components/record-buttons';
import { useGoBack } from '../hooks/use-go-back';
import { common } from '../i18n/common';
import { showPath } from '../lib/paths';
import { EditForm } from './EditForm';

interface EditPageProps<Row> {
  title: (record: Row) => string;
  actions?: (record: Row) => ReactNode;
  /** In place of the data provider's update, as for an upload. */
  save?: (id: number, changes: Partial<Row>) => Promise<Row>;
  /** What the delete button warns of. */
  deleteConsequence?: string;
  /** Remains on the form after a save. */
  stay?: boolean;
  maxWidth?: number;
  /** `Section`s of inputs. As a function, it gets the record as the server now has it. */
  children: ReactNode | ((record: Row) => ReactNode);
}

export function EditPage<Row extends RaRecord>({
  title,
  actions,
  save,
  deleteConsequence,
  stay,
  maxWidth = 860,
  children,
}: EditPageProps<Row>): ReactElement {
  const resource = useResourceContext() as string;
  const id = Number(useParams().id);
  const backTo = useResourceDefinition().hasShow ? showPath(resource, id) : `/${resource}`;
  const goBack = useGoBack(backTo);
  const dataProvider = useDataProvider();
  useRequireAccess({ resource, action: 'edit' });

  const load = async (): Promise<Row> => (await dataProvider.getOne<Row>(resource, { id })).data;
  const update = async (data: Partial<Row>): Promise<Row> =>
    save
      ? save(id, data)
      : (await dataProvider.update<Row>(resource, { id, data, previousData: undefined })).data;
  // Never from the cache: a form that began on an old copy would be refused as stale.
  const query = useQuery({ queryKey: [resource, 'edit', id], queryFn: load, gcTime: 0 });

  return (
    <Loaded query={query}>
      {(record) => (
        <Page
          title={title(record)}
          backTo={backTo}
          maxWidth={maxWidth}
          actions={
            <>
              {actions?.(record)}
              <DeleteRecordButton resource={resource} id={id} consequence={deleteConsequence} />
            </>
          }
        >
          <EditForm
            key={id}
            record={record}
            save={update}
            reload={load}
            onSaved={stay ? undefined : goBack}
            buttons={<Button onClick={goBack}>{common.cancel}</Button>}
          >
            {typeof children === 'function' ? children(record) : children}
          </EditForm>
        </Page>
      )}
    </Loaded>
  );
}

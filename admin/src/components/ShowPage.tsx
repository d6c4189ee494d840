import type { ReactElement, ReactNode } from 'react';
import {
  RecordContextProvider,
  useGetOne,
  useRequireAccess,
  useResourceContext,
  type RaRecord,
} from 'react-admin';
import { useParams } from 'react-router-dom';
import { LIVE } from '../lib/live';
import { Loaded } from './Loaded';

interface ShowPageProps<Row> {
  /** Refreshes by itself. */
  live?: boolean;
  /** Returns a `Page`. */
  children: (record: Row) => ReactNode;
}

/** Loads the record that the URL names. */
export function ShowPage<Row extends RaRecord>({ live, children }: ShowPageProps<Row>): ReactElement {
  const resource = useResourceContext() as string;
  const { id } = useParams();
  useRequireAccess({ resource, action: 'show' });
  const query = useGetOne<Row>(resource, { id }, live ? LIVE : {});
  return (
    <Loaded query={query}>
      {(record) => (
        <RecordContextProvider key={record.id} value={record}>
          {children(record)}
        </RecordContextProvider>
      )}
    </Loaded>
  );
}

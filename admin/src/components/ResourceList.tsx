import { Box, Card } from '@mui/material';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import {
  BulkActionsToolbar,
  DataTable,
  ListBase,
  Pagination,
  RecordContextProvider,
  useCanAccess,
  useEvent,
  useListContext,
  useRequireAccess,
  useResourceDefinition,
  type RaRecord,
  type SortPayload,
} from 'react-admin';
import { useIsPhone } from '../hooks/use-is-phone';
import { defineText } from '../i18n/text';
import { LIVE } from '../lib/live';
import { showPath } from '../lib/paths';
import { EmptyState } from './EmptyState';
import { ListFilters } from './ListFilters';
import { Loaded } from './Loaded';
import { Page } from './Page';
import { NewButton } from './record-buttons';
import { RowCard, type RowSummary } from './RowCard';
import { Slot } from './Slot';

const text = defineText({
  empty: ['还没有记录', 'Nothing here yet'],
  noMatch: ['没有符合条件的记录', 'Nothing matches'],
  noMatchHint: ['换个关键词，或清除筛选。', 'Try other words, or clear the filters.'],
});

interface ResourceListProps<Row> {
  /** Needed only outside the resource's own route. */
  resource?: string;
  title?: string;
  /** The search box's placeholder, which names what it searches. Without it there is no box. */
  search?: string;
  /** Inputs whose `source` is one of the API's filters. */
  filters?: ReactNode;
  /** Always applied, and not shown. */
  filter?: object;
  sort?: SortPayload;
  /** Above the filters, such as tabs. */
  header?: ReactNode;
  actions?: ReactNode;
  createLabel?: string;
  /** Buttons for the ticked rows. */
  bulkActions?: ReactElement;
  /** Says how the first record comes to be. */
  emptyHint: string;
  /** A row on a phone. */
  card: (record: Row) => RowSummary;
  /** Where a row leads: by default to its page, or else to its form. */
  rowLink?: (record: Row) => string | undefined;
  /** Refreshes by itself. */
  live?: boolean;
  /** `DataTable.Col` elements. */
  children: ReactNode;
}

export function ResourceList<Row extends RaRecord>(props: ResourceListProps<Row>): ReactElement {
  const { resource, filter, sort = { field: 'created_at', order: 'DESC' }, live } = props;
  // Checked beside the request, where `ListBase` would hold the request back for it.
  useRequireAccess({ resource, action: 'list' });
  return (
    <ListBase
      resource={resource}
      filter={filter}
      sort={sort}
      perPage={25}
      storeKey={false}
      disableAuthentication
      queryOptions={live ? LIVE : {}}
    >
      <ListPage {...props} />
    </ListBase>
  );
}

function ListPage<Row extends RaRecord>(props: ResourceListProps<Row>): ReactElement {
  const { resource, filterValues, sort, defaultTitle, data, error, refetch } = useListContext<Row>();
  const { hasCreate } = useResourceDefinition();
  const { page, onUnselectItems } = useListContext();
  // A bulk action must never reach a ticked row that is no longer shown.
  const shown = JSON.stringify([filterValues, sort, page]);
  const unselect = useEvent(onUnselectItems);
  useEffect(() => unselect(), [shown, unselect]);
  const actions = (
    <>
      <Slot
        name="listActions"
        resource={resource}
        filter={{ ...(filterValues as object), ...props.filter }}
        sort={sort}
      />
      {props.actions}
      {hasCreate && <NewButton resource={resource} label={props.createLabel} />}
    </>
  );

  return (
    <Page title={props.title ?? defaultTitle ?? ''} actions={actions}>
      <Card>
        {props.header}
        {(props.search || props.filters) && <ListFilters search={props.search}>{props.filters}</ListFilters>}
        <Loaded query={{ data, error: error as Error | null, refetch }}>
          {(rows) => <Rows {...props} rows={rows} />}
        </Loaded>
      </Card>
    </Page>
  );
}

function Rows<Row extends RaRecord>({
  rows,
  card,
  rowLink,
  bulkActions,
  emptyHint,
  children,
}: ResourceListProps<Row> & { rows: Row[] }): ReactElement {
  const { resource, filterValues } = useListContext();
  const { hasShow, hasEdit } = useResourceDefinition();
  const { canAccess: mayEdit } = useCanAccess({ resource, action: 'edit' });
  const phone = useIsPhone();
  const linkOf =
    rowLink ??
    (({ id }: Row) =>
      hasShow ? showPath(resource, id) : hasEdit && mayEdit ? `/${resource}/${id}` : undefined);

  if (rows.length === 0) {
    const filtered = Object.keys(filterValues as object).length > 0;
    return (
      <EmptyState
        title={filtered ? text.noMatch : text.empty}
        hint={filtered ? text.noMatchHint : emptyHint}
      />
    );
  }
  return (
    <>
      {phone ? (
        <Box sx={{ borderTop: 1, borderBottom: 1, borderColor: 'divider' }}>
          {rows.map((row) => (
            <RecordContextProvider key={row.id} value={row}>
              <RowCard {...card(row)} to={linkOf(row)} />
            </RecordContextProvider>
          ))}
        </Box>
      ) : (
        <DataTable<Row>
          rowClick={rows.some(linkOf) && ((_id, _resource, row) => linkOf(row as Row) ?? false)}
          bulkActionButtons={bulkActions ?? false}
          bulkActionsToolbar={
            bulkActions && <BulkActionsToolbar selectAllButton={false}>{bulkActions}</BulkActionsToolbar>
          }
          sx={{
            '& .RaDataTable-tableWrapper': { overflowX: 'auto' },
            '& .RaDataTable-headerCell': { bgcolor: '#fafafb' },
          }}
        >
          {children}
        </DataTable>
      )}
      <Pagination rowsPerPageOptions={[25, 50, 100]} />
    </>
  );
}

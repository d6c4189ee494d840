import { AUDIT_ACTION, AUDIT_RESOURCE } from '@app/contract';
import { Box, Chip } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { AutocompleteInput, DataTable, useListContext } from 'react-admin';
import { useListUserNames, type AuditEntryDto } from '../../../api/generated';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { EnumInput } from '../../../forms/EnumInput';
import { DayInput } from '../../../forms/time-inputs';
import { AuditDetails } from './AuditDetails';
import { ActionChip, authorOf, ChangeLines, Subject } from './audit-fields';
import { text } from './text';

const Column = DataTable.Col<AuditEntryDto>;

function RecordFilter(): ReactNode {
  const { filterValues, setFilters } = useListContext();
  const { record_id: id, ...others } = filterValues as { record_id?: number };
  return id && <Chip label={text.oneRecord({ id })} onDelete={() => setFilters(others)} />;
}

export default function AuditList(): ReactElement {
  // Those who have left are offered too: what they did is often the question.
  const { data: staff = [] } = useListUserNames();
  return (
    <ResourceList<AuditEntryDto>
      search={text.search}
      filters={
        <>
          <AutocompleteInput source="user" label={text.who} choices={staff} translateChoice={false} />
          <EnumInput optional source="action" label={text.action} of={AUDIT_ACTION} />
          <EnumInput optional source="resource" label={text.resource} of={AUDIT_RESOURCE} />
          <DayInput source="created_from" label={text.from} />
          <DayInput source="created_to" label={text.to} />
          <RecordFilter />
        </>
      }
      emptyHint={text.empty}
      card={(entry) => ({
        title: <Subject entry={entry} />,
        badge: <ActionChip entry={entry} />,
        body: <ChangeLines entry={entry} />,
        footer: (
          <>
            <Time value={entry.created_at} />
            {authorOf(entry)}
            <Box sx={{ ml: 'auto' }}>
              <AuditDetails entry={entry} />
            </Box>
          </>
        ),
      })}
    >
      <Column
        source="created_at"
        label={text.time}
        render={(entry) => <Time value={entry.created_at} />}
        sx={{ width: 140 }}
      />
      <Column
        source="user_name"
        label={text.who}
        disableSort
        render={authorOf}
        sx={{ whiteSpace: 'nowrap' }}
      />
      <Column
        source="action"
        label={text.action}
        disableSort
        render={(entry) => <ActionChip entry={entry} />}
      />
      <Column
        source="resource"
        label={text.resource}
        disableSort
        render={(entry) => <Subject entry={entry} />}
      />
      <Column
        source="summary"
        label={text.changes}
        disableSort
        render={(entry) => <ChangeLines entry={entry} />}
        sx={{ width: '40%', maxWidth: 0 }}
      />
      <Column label={text.details} align="right" render={(entry) => <AuditDetails entry={entry} />} />
    </ResourceList>
  );
}

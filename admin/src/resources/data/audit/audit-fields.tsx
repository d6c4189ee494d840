import { AUDIT_ACTION, AUDIT_RESOURCE, clip, type Enumeration } from '@app/contract';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useResourceDefinitions } from 'react-admin';
import type { AuditEntryDto } from '../../../api/generated';
import { TextLink } from '../../../components/links';
import { StatusChip, type Tone } from '../../../components/StatusChip';
import { locale } from '../../../i18n/locale';
import { showPath } from '../../../lib/paths';
import { orderPath } from '../../../references/order-paths';
import { text } from './text';
import { TWO_LINES } from '../../../components/Prose';

interface Props {
  entry: AuditEntryDto;
}

const TONES: Record<string, Tone> = {
  create: 'success',
  update: 'info',
  delete: 'danger',
  import: 'warning',
  export: 'warning',
};
const NAMING_FIELDS = ['serial_number', 'company_name', 'name', 'title', 'username', 'full_name'];
const MAX_SHOWN = 40;

function labelIn(enumeration: Enumeration, value: string): string {
  return enumeration.has(value) ? enumeration.label(value, locale) : value;
}

export function authorOf({ user_name }: AuditEntryDto): string {
  return user_name || text.commandLine;
}

export function ActionChip({ entry: { action } }: Props): ReactElement {
  return <StatusChip label={labelIn(AUDIT_ACTION, action)} tone={TONES[action]} />;
}

/** What was acted on. A record that is gone keeps the name that the entry itself holds. */
export function Subject({
  entry: { resource, record_id, record_name, order_id, summary },
}: Props): ReactElement {
  const { hasShow, hasEdit } = useResourceDefinitions()[resource] ?? {};
  const own = hasShow ? showPath(resource, record_id ?? '') : hasEdit && `/${resource}/${record_id}`;
  const to = order_id ? orderPath(order_id) : own;
  const naming = NAMING_FIELDS.map((name) => summary.find(({ field }) => field === name)).find(Boolean);
  return (
    <>
      <Typography component="span" variant="inherit" color="textSecondary" sx={{ mr: 0.75, fontWeight: 400 }}>
        {labelIn(AUDIT_RESOURCE, resource)}
      </Typography>
      {record_name && to ? (
        <TextLink to={to}>{record_name}</TextLink>
      ) : (
        (record_name ?? naming?.new ?? naming?.old)
      )}
    </>
  );
}

function shortened(side: string | null): string[] {
  if (side === null) return [];
  const start = clip(side, MAX_SHOWN);
  return [start === side ? side : `${start}…`];
}

/** As many of the changes as two lines hold. */
export function ChangeLines({ entry: { summary } }: Props): ReactElement {
  return (
    <Box sx={{ ...TWO_LINES, overflowWrap: 'anywhere' }}>
      {summary.map((change) => (
        <Box key={change.field} component="span" sx={{ mr: 1.5 }}>
          <Box component="span" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
            {change.label}&nbsp;
          </Box>
          {[change.old, change.new].flatMap(shortened).join(' → ')}{' '}
        </Box>
      ))}
    </Box>
  );
}

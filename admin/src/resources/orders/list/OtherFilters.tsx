import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { common } from '../../../i18n/common';
import { queueOf } from './QueueTabs';
import { listText } from './text';

const WITH_INPUTS = ['q', 'status', 'priority', 'category', 'server', 'created_from', 'created_to'];
const {
  closed: is_closed,
  has_customer,
  responded,
  resolved,
  on_time,
  rated,
  is_overdue,
  customer,
  device,
  product,
} = listText;
const LABELS: Record<string, string> = {
  is_closed,
  has_customer,
  responded,
  resolved,
  on_time,
  rated,
  is_overdue,
  customer,
  device,
  product,
};

/** Shows the filters that a link set and that neither an input nor the chosen tab accounts for. */
export function OtherFilters(): ReactNode {
  const { filterValues, setFilters } = useListContext();
  const filters = filterValues as Record<string, unknown>;
  const ofQueue = queueOf(filters)?.filter ?? {};

  return Object.entries(filters)
    .filter(([name]) => !WITH_INPUTS.includes(name) && !(name in ofQueue))
    .map(([name, value]) => (
      <Chip
        key={name}
        size="small"
        label={`${LABELS[name] ?? listText.other}${value === false ? `: ${common.no}` : ''}`}
        onDelete={() => setFilters({ ...filters, [name]: undefined })}
      />
    ));
}

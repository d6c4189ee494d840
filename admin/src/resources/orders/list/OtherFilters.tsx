import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useGetCustomer, useGetDevice, useListProductNames } from '../../../api/generated';
import { common } from '../../../i18n/common';
import { customerName } from '../../../lib/names';
import { can } from '../../../providers/session';
import { queueOf } from './QueueTabs';
import { filterText, listText } from './text';

const WITH_INPUTS = ['q', 'status', 'priority', 'category', 'server', 'created_from', 'created_to'];

type Filters = Record<string, unknown> & { customer?: number; device?: number; product?: number };

/** The names of the records that the filters give by id. */
function useNames({ customer = 0, device = 0, product }: Filters): Record<string, string | undefined> {
  const owner = useGetCustomer(customer, {
    query: { enabled: !!customer && can('customers.view_customer') },
  });
  const machine = useGetDevice(device, { query: { enabled: !!device && can('devices.view_device') } });
  const models = useListProductNames(undefined, { query: { enabled: !!product } });
  return {
    customer: owner.data && customerName(owner.data),
    device: machine.data?.serial_number,
    product: models.data?.find(({ id }) => id === product)?.name,
  };
}

/** Shows the filters that a link set and that neither an input nor the chosen tab accounts for. */
export function OtherFilters(): ReactNode {
  const { filterValues, setFilters } = useListContext();
  const filters = filterValues as Filters;
  const labels: Record<string, string> = filterText;
  const names = useNames(filters);
  const ofQueue = queueOf(filters)?.filter ?? {};
  return Object.entries(filters)
    .filter(([name]) => !WITH_INPUTS.includes(name) && !(name in ofQueue))
    .map(([name, value]) => (
      <Chip
        key={name}
        size="small"
        label={`${names[name] ?? labels[name] ?? listText.otherFilter}${value === false ? `: ${common.no}` : ''}`}
        onDelete={() => setFilters({ ...filters, [name]: undefined })}
      />
    ));
}

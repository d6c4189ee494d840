import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { CustomerDto } from '../../api/generated';
import { InactiveChip } from '../../components/InactiveChip';
import { PhoneLink } from '../../components/links';
import { ResourceList } from '../../components/ResourceList';
import { Time } from '../../components/Time';
import { ActiveInput } from '../../forms/FlagInput';
import { common } from '../../i18n/common';
import { customerName } from '../../lib/names';
import { CustomerLink } from '../../references/CustomerLink';
import { text } from './text';

const Column = DataTable.Col<CustomerDto>;

export default function CustomerList(): ReactElement {
  return (
    <ResourceList<CustomerDto>
      search={text.search}
      filters={<ActiveInput />}
      createLabel={text.create}
      emptyHint={text.empty}
      card={(customer) => ({
        title: customerName(customer),
        badge: <InactiveChip of={customer} />,
        body: (
          <>
            {customer.full_name} <PhoneLink number={customer.phone_number} />
          </>
        ),
        footer: customer.address,
      })}
    >
      <Column
        source="company_name"
        label={common.customer}
        render={(customer) => (
          <>
            <CustomerLink customer={customer} /> <InactiveChip of={customer} />
          </>
        )}
      />
      <Column source="full_name" label={common.contact} />
      <Column source="phone_number" label={common.phone} />
      <Column source="address" label={common.address} disableSort />
      <Column
        source="created_at"
        label={common.createdAt}
        render={(customer) => <Time value={customer.created_at} as="date" />}
      />
    </ResourceList>
  );
}

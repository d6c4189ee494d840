import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { ProductOrderDto } from '../../../api/generated';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import { SoftwareInput } from '../../../references/catalogue-references';
import { CustomerInput } from '../../../references/CustomerInput';
import { CustomerLink } from '../../../references/CustomerLink';
import { EditLink } from '../../../components/EditLink';
import { shared } from '../common/text';
import { orderCard, softwareOf } from './order-card';
import { text } from './text';

const Column = DataTable.Col<ProductOrderDto>;

export default function ProductOrderList(): ReactElement {
  return (
    <ResourceList<ProductOrderDto>
      search={text.search}
      filters={
        <>
          {can('customers.view_customer') && <CustomerInput source="customer" />}
          <SoftwareInput source="software" inactiveToo />
        </>
      }
      createLabel={text.create}
      emptyHint={text.empty}
      card={(order) => ({ ...orderCard(order), body: order.customer_name })}
    >
      <Column
        source="software_name"
        label={shared.software}
        render={(order) => <EditLink id={order.id}>{softwareOf(order)}</EditLink>}
      />
      <Column
        source="customer_name"
        label={common.customer}
        render={(order) => (
          <CustomerLink customer={{ id: order.customer, company_name: order.customer_name }} />
        )}
      />
      <Column source="quantity" label={text.quantity} align="right" />
      <Column source="reference" label={text.reference} />
      <Column source="remark" label={common.remark} disableSort />
      <Column
        source="id"
        label={common.createdAt}
        render={({ created_at }) => <Time value={created_at} as="date" />}
      />
    </ResourceList>
  );
}

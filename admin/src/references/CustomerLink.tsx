import type { ReactNode } from 'react';
import { useReference } from 'react-admin';
import { TextLink } from '../components/links';
import { customerName } from '../lib/names';
import { showPath } from '../lib/paths';
import { can } from '../providers/session';

type Customer = Parameters<typeof customerName>[0] & { id: number };

/** A customer's name, leading to their page. Given only an id it looks the name up, once for a whole list. */
export function CustomerLink({ customer }: { customer: Customer | number | null | undefined }): ReactNode {
  const allowed = can('customers.view_customer');
  const isId = typeof customer === 'number';
  const { referenceRecord } = useReference<Customer>({
    reference: 'customers',
    id: isId ? customer : 0,
    options: { enabled: isId && allowed },
  });
  const known = isId ? referenceRecord : customer;
  if (!known) return null;
  return allowed ? (
    <TextLink to={showPath('customers', known.id)}>{customerName(known)}</TextLink>
  ) : (
    customerName(known)
  );
}

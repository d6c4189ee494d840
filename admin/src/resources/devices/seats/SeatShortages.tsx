import { Alert, Link } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useListSeatShortages } from '../../../api/generated';
import { dotted } from '../../../lib/names';
import { can } from '../../../providers/session';
import { CustomerLink } from '../../../references/CustomerLink';
import { text } from './text';

const FIRST = 3;
const MORE = 50;

/** Customers whose machines outnumber their seats. */
export default function SeatShortages(): ReactNode {
  const { data: shortages = [] } = useListSeatShortages({
    query: { enabled: can('customers.view_customer') },
  });
  const [shown, setShown] = useState(FIRST);
  if (shortages.length === 0) return null;

  return (
    <Alert severity="warning" sx={{ '& a': { textDecoration: 'underline', mr: 0.5 } }}>
      {text.shortages}
      {shortages
        .slice(0, shown)
        .map(({ customer, customer_name, software, software_name, used, bought, refusals }) => (
          <div key={`${customer} ${software}`}>
            <CustomerLink customer={{ id: customer, company_name: customer_name }} />{' '}
            {dotted(
              software_name,
              text.count({ used, bought }),
              refusals.length > 0 && text.waiting({ count: refusals.length }),
            )}
          </div>
        ))}
      {shortages.length > shown && (
        <Link component="button" onClick={() => setShown(shown + MORE)}>
          {text.more({ count: shortages.length - shown })}
        </Link>
      )}
    </Alert>
  );
}

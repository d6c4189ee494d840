import { Alert, Link } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useListSeatShortages } from '../../../api/generated';
import { CustomerLink } from '../../../references/CustomerLink';
import { dotted } from '../device-summary';
import { text } from './text';

const FIRST = 3;
const MORE = 50;

/** Customers whose machines outnumber their seats, above the list of devices. */
export function SeatShortages(): ReactNode {
  const { data: shortages = [] } = useListSeatShortages();
  const [shown, setShown] = useState(FIRST);
  if (shortages.length === 0) return null;

  return (
    <Alert severity="warning" sx={{ m: 1.5, mb: 0, '& a': { textDecoration: 'underline', mr: 0.5 } }}>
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

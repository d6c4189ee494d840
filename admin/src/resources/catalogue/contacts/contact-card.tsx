import type { ReactElement } from 'react';
import type { ContactRequestDto } from '../../../api/generated';
import { PhoneLink } from '../../../components/links';
import type { RowSummary } from '../../../components/RowCard';
import { Time } from '../../../components/Time';
import { EmailLink } from './EmailLink';

/** The way that the sender asked to be reached. */
export function Reach({
  request: { desired_contact, email, phone },
}: {
  request: ContactRequestDto;
}): ReactElement {
  return desired_contact === 'email' && email ? <EmailLink address={email} /> : <PhoneLink number={phone} />;
}

export function contactCard(request: ContactRequestDto): RowSummary {
  return {
    title: `${request.name} · ${request.company_name}`,
    body: request.description,
    footer: (
      <>
        <Time value={request.created_at} as="relative" />
        <Reach request={request} />
        <span>{request.product_name}</span>
      </>
    ),
  };
}

import { DESIRED_CONTACT, GENDER } from '@app/contract';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useListCustomers, type ContactRequestDto } from '../../../api/generated';
import { Columns } from '../../../components/Columns';
import { EnumField } from '../../../components/EnumField';
import { Fact, Facts } from '../../../components/Facts';
import { PhoneLink } from '../../../components/links';
import { Page } from '../../../components/Page';
import { DeleteRecordButton, NewButton } from '../../../components/record-buttons';
import { Section } from '../../../components/Section';
import { ShowPage } from '../../../components/ShowPage';
import { Time } from '../../../components/Time';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import { CustomerLink } from '../../../references/CustomerLink';
import { EmailLink } from './EmailLink';
import { text } from './text';

function Sender({ request }: { request: ContactRequestDto }): ReactElement {
  const { name, company_name, phone: phone_number } = request;
  const { data: customers } = useListCustomers(
    { phone_number },
    { query: { enabled: can('customers.view_customer') } },
  );
  const addCustomer = customers?.length === 0 && (
    <NewButton
      resource="customers"
      label={text.toCustomer}
      record={{ full_name: name, company_name, phone_number }}
      small
    />
  );
  return (
    <Section title={text.sender} actions={addCustomer}>
      <Facts>
        <Fact label={common.contact}>{name}</Fact>
        <Fact label={text.salutation}>
          <EnumField of={GENDER} value={request.gender} />
        </Fact>
        <Fact label={common.company}>{company_name}</Fact>
        <Fact label={common.phone}>
          <PhoneLink number={phone_number} />
        </Fact>
        <Fact label={common.email}>
          <EmailLink address={request.email} />
        </Fact>
        <Fact label={text.desired}>
          <EnumField of={DESIRED_CONTACT} value={request.desired_contact} />
        </Fact>
        <Fact label={text.consent}>{request.consent ? text.consented : text.notAsked}</Fact>
        {customers?.[0] && (
          <Fact label={text.knownCustomer}>
            <CustomerLink customer={customers[0]} />
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

function Enquiry({ request }: { request: ContactRequestDto }): ReactElement {
  const { id, name, company_name, phone, description, product_name } = request;
  const askedAbout = product_name && text.askedAbout({ name: product_name });
  // No customer is filled in: anyone can type a customer's number, and the order would show in that customer's portal.
  const order = {
    contact_name: name,
    company_name,
    phone_number: phone,
    details: [askedAbout, description].filter(Boolean).join('\n'),
  };
  return (
    <Page
      title={`${name} · ${company_name}`}
      subtitle={<Time value={request.created_at} />}
      backTo="/contact-requests"
      actions={
        <>
          <DeleteRecordButton resource="contact-requests" id={id} consequence={text.deleteConsequence} />
          <NewButton resource="aftersales-orders" label={text.toOrder} record={order} />
        </>
      }
    >
      <Columns aside={<Sender request={request} />}>
        <Section title={text.message} hint={askedAbout}>
          <Typography
            color={description ? 'textPrimary' : 'textSecondary'}
            sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
          >
            {description || text.noMessage}
          </Typography>
        </Section>
      </Columns>
    </Page>
  );
}

export default function ContactShow(): ReactElement {
  return <ShowPage<ContactRequestDto>>{(request) => <Enquiry request={request} />}</ShowPage>;
}

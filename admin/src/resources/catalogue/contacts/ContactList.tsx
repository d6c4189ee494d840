import { DESIRED_CONTACT } from '@app/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { ContactRequestDto } from '../../../api/generated';
import { TextLink } from '../../../components/links';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { EnumInput } from '../../../forms/EnumInput';
import { showPath } from '../../../lib/paths';
import { ProductInput } from '../../../references/catalogue-references';
import { SmallPrint } from '../../../components/SmallPrint';
import { contactCard, Reach } from './contact-card';
import { text } from './text';
import { TWO_LINES } from '../../../components/Prose';

const Column = DataTable.Col<ContactRequestDto>;

export default function ContactList(): ReactElement {
  return (
    <ResourceList<ContactRequestDto>
      search={text.search}
      filters={
        <>
          <ProductInput source="product" label={text.product} />
          <EnumInput source="desired_contact" of={DESIRED_CONTACT} label={text.reach} optional />
        </>
      }
      emptyHint={text.empty}
      live
      card={contactCard}
    >
      <Column
        source="name"
        label={text.sender}
        render={({ id, name, company_name }) => (
          <>
            <TextLink to={showPath('contact-requests', id)}>{name}</TextLink>
            <SmallPrint>{company_name}</SmallPrint>
          </>
        )}
      />
      <Column
        source="description"
        label={text.message}
        disableSort
        render={({ description }) => (
          <Box sx={{ ...TWO_LINES, overflowWrap: 'anywhere', maxWidth: 400 }}>{description}</Box>
        )}
      />
      <Column source="product_name" label={text.product} />
      <Column
        source="phone"
        label={text.reach}
        disableSort
        render={(request) => <Reach request={request} />}
      />
      <Column
        source="id"
        label={text.received}
        render={({ created_at }) => <Time value={created_at} as="relative" />}
      />
    </ResourceList>
  );
}

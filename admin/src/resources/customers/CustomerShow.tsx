import type { ReactElement } from 'react';
import type { CustomerDto } from '../../api/generated';
import { Columns } from '../../components/Columns';
import { Fact, Facts } from '../../components/Facts';
import { InactiveChip } from '../../components/InactiveChip';
import { PhoneLink } from '../../components/links';
import { Page } from '../../components/Page';
import { EditRecordButton } from '../../components/record-buttons';
import { Section } from '../../components/Section';
import { ShowPage } from '../../components/ShowPage';
import { Slot } from '../../components/Slot';
import { Time } from '../../components/Time';
import { common } from '../../i18n/common';
import { customerName } from '../../lib/names';
import { AuthCodeSection } from './AuthCodeSection';
import { text } from './text';

export default function CustomerShow(): ReactElement {
  return (
    <ShowPage<CustomerDto>>
      {(customer) => (
        <Page
          title={customerName(customer)}
          badges={<InactiveChip of={customer} />}
          backTo="/customers"
          actions={<EditRecordButton resource="customers" id={customer.id} />}
        >
          <Columns
            asideFirst
            aside={
              <>
                <Section title={text.details}>
                  <Facts>
                    <Fact label={common.contact}>{customer.full_name}</Fact>
                    <Fact label={common.phone}>
                      <PhoneLink number={customer.phone_number} />
                    </Fact>
                    <Fact label={common.address}>{customer.address}</Fact>
                    <Fact label={common.remark}>{customer.remark}</Fact>
                    <Fact label={common.createdAt}>
                      <Time value={customer.created_at} />
                    </Fact>
                  </Facts>
                </Section>
                <AuthCodeSection customer={customer} />
              </>
            }
          >
            <Slot name="customerPanels" customerId={customer.id} />
          </Columns>
        </Page>
      )}
    </ShowPage>
  );
}

import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useListContactRequests } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { common } from '../../../i18n/common';
import { LIVE } from '../../../lib/live';
import { showPath } from '../../../lib/paths';
import { contactCard } from './contact-card';
import { text } from './text';

export default function LatestContactsCard(): ReactElement {
  const query = useListContactRequests({ range: '[0,3]' }, { query: LIVE });
  const viewAll = (
    <Button size="small" component={Link} to="/contact-requests">
      {common.viewAll}
    </Button>
  );
  return (
    <Section title={text.latest} actions={viewAll} flush>
      <Loaded query={query}>
        {(requests) =>
          requests.length > 0 ? (
            requests.map((request) => (
              <RowCard
                key={request.id}
                {...contactCard(request)}
                to={showPath('contact-requests', request.id)}
              />
            ))
          ) : (
            <EmptyState title={text.empty} />
          )
        }
      </Loaded>
    </Section>
  );
}

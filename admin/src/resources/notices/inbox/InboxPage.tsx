import { Button, Card, Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';
import { ListBase, Pagination, useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import type { NoticeDto } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { Page } from '../../../components/Page';
import { common } from '../../../i18n/common';
import { LIVE } from '../../../lib/live';
import { MarkAllReadButton } from './MarkAllReadButton';
import { NoticeRows } from './NoticeRows';
import { text } from './text';

function Inbox(): ReactElement {
  const { data, error, refetch, filterValues, setFilters } = useListContext<NoticeDto>();
  const onlyUnread = 'is_read' in filterValues;
  return (
    <Card>
      <Tabs value={onlyUnread ? 1 : 0} onChange={(_, tab) => setFilters(tab ? { is_read: false } : {})}>
        <Tab label={common.all} />
        <Tab label={text.unread} />
      </Tabs>
      <Loaded query={{ data, error: error as Error | null, refetch }}>
        {(notices) =>
          onlyUnread && notices.length === 0 ? (
            <EmptyState title={text.allRead} />
          ) : (
            <NoticeRows notices={notices} />
          )
        }
      </Loaded>
      <Pagination rowsPerPageOptions={[]} />
    </Card>
  );
}

export default function InboxPage(): ReactElement {
  const actions = (
    <>
      <Button component={Link} to="/profile">
        {text.preferences}
      </Button>
      <MarkAllReadButton variant="outlined" />
    </>
  );
  return (
    <Page title={text.notices} actions={actions} maxWidth={860}>
      <ListBase
        resource="notices"
        sort={{ field: 'id', order: 'DESC' }}
        perPage={25}
        storeKey={false}
        queryOptions={LIVE}
      >
        <Inbox />
      </ListBase>
    </Page>
  );
}

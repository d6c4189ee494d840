import { Button } from '@mui/material';
import Bowser from 'bowser';
import type { ReactElement } from 'react';
import { endOtherSessions, endSession, useListSessions, type LoginSessionDto } from '../../../api/generated';
import { Loaded } from '../../../components/Loaded';
import { RowCard } from '../../../components/RowCard';
import { Section } from '../../../components/Section';
import { StatusChip } from '../../../components/StatusChip';
import { useRecordAction } from '../../../hooks/use-record-action';
import { formatDateTime } from '../../../lib/time';
import { text } from './text';
import { dotted } from '../../../lib/names';

function deviceOf(userAgent: string): string {
  const parsed = userAgent ? Bowser.parse(userAgent) : undefined;
  return dotted(parsed?.browser.name, parsed?.os.name) || text.unknownBrowser;
}

function SessionRow({ login }: { login: LoginSessionDto }): ReactElement {
  const { id, user_agent, ip, created_at, last_used_at, is_current } = login;
  const end = useRecordAction(() => endSession(id), { done: text.ended });
  return (
    <RowCard
      title={deviceOf(user_agent)}
      badge={
        is_current ? (
          <StatusChip label={text.current} tone="info" />
        ) : (
          <Button size="small" color="error" loading={end.pending} onClick={() => end.run()}>
            {text.end}
          </Button>
        )
      }
      footer={
        <>
          <span>{ip}</span>
          <span>{text.loggedIn({ time: formatDateTime(created_at) })}</span>
          {last_used_at && <span>{text.lastUsed({ time: formatDateTime(last_used_at) })}</span>}
        </>
      }
    />
  );
}

export function SessionsSection(): ReactElement {
  const logins = useListSessions({ sort: '["last_used_at","DESC"]' });
  const endOthers = useRecordAction(() => endOtherSessions(), { done: text.ended });
  const actions = logins.data?.some((login) => !login.is_current) && (
    <Button variant="outlined" loading={endOthers.pending} onClick={() => endOthers.run()}>
      {text.endOthers}
    </Button>
  );
  return (
    <Section title={text.sessions} hint={text.sessionsHint} actions={actions} flush>
      <Loaded query={logins}>
        {(rows) => rows.map((login) => <SessionRow key={login.id} login={login} />)}
      </Loaded>
    </Section>
  );
}

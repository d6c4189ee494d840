import type { Permission } from '@app/contract';
import { Box } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import {
  useListAttachments,
  useListMessages,
  useListOrderActivities,
  useListOrderLogistics,
  useListOrderReports,
  useListOrderServiceLogs,
  type ActivityDto,
  type OrderDto,
} from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { Section } from '../../../components/Section';
import { LIVE } from '../../../lib/live';
import { can } from '../../../providers/session';
import { AddEntryButton } from '../entries/entry-buttons';
import { PARCEL, PART, REPORT, SERVICE_LOG } from '../entries/entry-kinds';
import { AttachmentMoment, MessageMoment } from './shared-moments';
import { timelineText } from './text';
import { ActivityMoment, ParcelMoment, ReportMoment, ServiceLogMoment } from './work-moments';

interface Item {
  /** An activity's `type` and `object_id` spell the key of the record that it tells of. */
  key: string;
  at: string;
  element: ReactElement;
}

function itemsOf<Row extends { id: number; created_at: string }>(
  kind: string,
  rows: Row[] = [],
  render: (row: Row) => ReactElement,
  at = (row: Row): string => row.created_at,
): Item[] {
  return rows.map((row) => ({ key: `${kind} ${row.id}`, at: at(row), element: render(row) }));
}

function ifHeld(permission: Permission): { query: typeof LIVE & { enabled: boolean } } {
  return { query: { ...LIVE, enabled: can(permission) } };
}

/** Everything that happened to the order, newest first. */
export function Timeline({ order }: { order: OrderDto }): ReactElement {
  const activities = useListOrderActivities(order.id, undefined, ifHeld('aftersales.view_activity'));
  const logs = useListOrderServiceLogs(order.id, undefined, ifHeld('aftersales.view_service_log'));
  const parcels = useListOrderLogistics(order.id, undefined, ifHeld('aftersales.view_logistics'));
  const reports = useListOrderReports(order.id, undefined, ifHeld('aftersales.view_report'));
  const messages = useListMessages({ after_sales_order: [order.id] }, { query: LIVE });
  const files = useListAttachments({ after_sales_order: [order.id] }, { query: LIVE });

  const records = [
    ...itemsOf('attachment', files.data, (attachment) => <AttachmentMoment attachment={attachment} />),
    ...itemsOf('message', messages.data, (message) => <MessageMoment message={message} />),
    ...itemsOf('report', reports.data, (report) => <ReportMoment report={report} />),
    ...itemsOf('logistics', parcels.data, (parcel) => (
      <ParcelMoment parcel={parcel} phone={order.phone_number} />
    )),
    ...itemsOf(
      'service_log',
      logs.data,
      (log) => <ServiceLogMoment log={log} />,
      (log) => log.service_at,
    ),
  ];
  const onlyAnnouncesRecord = ({ type, object_id, changes, is_system }: ActivityDto): boolean =>
    is_system && !changes && records.some(({ key }) => key === `${type} ${object_id}`);
  const history = activities.data?.filter((activity) => !onlyAnnouncesRecord(activity));
  const items = [
    ...itemsOf('activity', history, (activity) => <ActivityMoment activity={activity} />),
    ...records,
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));

  // A timeline with a kind of record missing would mislead, so it waits for them all.
  const awaited = [activities, logs, parcels, reports, messages, files].find(
    (query) => query.isEnabled && !query.data,
  );

  return (
    <Section
      title={timelineText.timeline}
      actions={[SERVICE_LOG, PARCEL, REPORT, PART].map((kind) => (
        <AddEntryButton key={kind.resource} kind={kind} order={order} />
      ))}
    >
      <Loaded<unknown> query={awaited ?? messages}>
        {() =>
          items.length === 0 ? (
            <EmptyState title={timelineText.empty} />
          ) : (
            <Box component="ol" sx={{ listStyle: 'none', p: 0, mt: 1, mb: -2 }}>
              {items.map(({ key, element }) => (
                <Fragment key={key}>{element}</Fragment>
              ))}
            </Box>
          )
        }
      </Loaded>
    </Section>
  );
}

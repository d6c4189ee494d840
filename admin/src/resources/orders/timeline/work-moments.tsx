import { CARRIERS_ASKING_FOR_PHONE, RESOLUTION_STATUS, trackingUrl } from '@app/contract';
import BuildOutlined from '@mui/icons-material/BuildOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import History from '@mui/icons-material/History';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import { Link, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { ActivityDto, LogisticsDto, ReportDto, ServiceLogDto, UserDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { EnumField } from '../../../components/EnumField';
import { Prose } from '../../../components/Prose';
import { StatusChip } from '../../../components/StatusChip';
import { dotted, staffName } from '../../../lib/names';
import { formatDateTime } from '../../../lib/time';
import { AudienceBox } from '../Audience';
import { EntryActions } from '../entries/entry-buttons';
import { PARCEL, REPORT, SERVICE_LOG } from '../entries/entry-kinds';
import { entryText } from '../entries/text';
import { Moment } from './Moment';
import { timelineText } from './text';

function nameOf({ operator }: { operator: UserDto | null }): string | undefined {
  return operator ? staffName(operator) : undefined;
}

function Remarks({ parts }: { parts: (string | false | null)[] }): ReactNode {
  const line = dotted(...parts);
  return (
    line && (
      <Typography variant="caption" component={Prose} color="textSecondary">
        {line}
      </Typography>
    )
  );
}

export function ActivityMoment({ activity }: { activity: ActivityDto }): ReactElement {
  const icon =
    activity.type === 'status_update'
      ? FlagOutlined
      : activity.type === 'assignment'
        ? PersonOutlined
        : History;
  return (
    <Moment
      icon={icon}
      who={nameOf(activity)}
      what={activity.subject || activity.type_display}
      at={activity.created_at}
    >
      <Remarks parts={[activity.description]} />
    </Moment>
  );
}

export function ServiceLogMoment({ log }: { log: ServiceLogDto }): ReactElement {
  return (
    <Moment
      icon={BuildOutlined}
      who={nameOf(log)}
      what={log.type_display}
      at={log.service_at}
      actions={<EntryActions kind={SERVICE_LOG} entry={log} />}
    >
      <AudienceBox audience="internal">
        <Prose>{log.content}</Prose>
        <Remarks
          parts={[log.service_end_at && `${entryText.end} ${formatDateTime(log.service_end_at)}`, log.remark]}
        />
      </AudienceBox>
    </Moment>
  );
}

export function ParcelMoment({ parcel, phone }: { parcel: LogisticsDto; phone: string }): ReactElement {
  const { company, tracking_number: number, sent_at, received_at } = parcel;
  const digits = phone.replace(/\D/g, '').slice(-4);
  return (
    <Moment
      icon={LocalShippingOutlined}
      who={nameOf(parcel)}
      what={parcel.type_display}
      at={parcel.created_at}
      actions={<EntryActions kind={PARCEL} entry={parcel} />}
    >
      <AudienceBox audience="customer">
        <Prose>
          {parcel.company_display} {number}
          {number && (
            <>
              <CopyButton value={number} />{' '}
              <Link href={trackingUrl(company, number)} target="_blank" rel="noreferrer" underline="always">
                {timelineText.track}
              </Link>
            </>
          )}
        </Prose>
        <Remarks
          parts={[
            sent_at && `${entryText.sent} ${formatDateTime(sent_at)}`,
            received_at && `${entryText.received} ${formatDateTime(received_at)}`,
            number && CARRIERS_ASKING_FOR_PHONE.includes(company) && timelineText.phoneDigits({ digits }),
          ]}
        />
      </AudienceBox>
      {parcel.remark && (
        <AudienceBox audience="internal">
          <Prose>{parcel.remark}</Prose>
        </AudienceBox>
      )}
    </Moment>
  );
}

export function ReportMoment({ report }: { report: ReportDto }): ReactElement {
  const what = (
    <>
      {entryText.report} · {report.problem_category_display}{' '}
      <EnumField
        of={RESOLUTION_STATUS}
        value={report.resolution_status}
        tones={{ RESOLVED: 'success', PENDING: 'warning' }}
      />{' '}
      {report.is_signed && <StatusChip label={timelineText.signed({ name: report.signer })} />}
    </>
  );
  return (
    <Moment
      icon={FactCheckOutlined}
      who={nameOf(report)}
      what={what}
      at={report.created_at}
      actions={<EntryActions kind={REPORT} entry={report} />}
    >
      {report.customer_summary && (
        <AudienceBox audience="customer">
          <Prose>{report.customer_summary}</Prose>
        </AudienceBox>
      )}
      {report.internal_report && (
        <AudienceBox audience="internal">
          <Prose>{report.internal_report}</Prose>
        </AudienceBox>
      )}
    </Moment>
  );
}

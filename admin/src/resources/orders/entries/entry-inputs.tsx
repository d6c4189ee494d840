import {
  LOGISTICS_COMPANY,
  LOGISTICS_LIMITS,
  LOGISTICS_TYPE,
  PART_LIMITS,
  PROBLEM_CATEGORY,
  REPORT_LIMITS,
  RESOLUTION_STATUS,
  SERVICE_LOG_LIMITS,
  SERVICE_LOG_TYPE,
} from '@app/contract';
import type { ReactElement } from 'react';
import { EnumInput } from '../../../forms/EnumInput';
import { FieldGrid } from '../../../forms/FieldGrid';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { InstantInput } from '../../../forms/time-inputs';
import { common } from '../../../i18n/common';
import { StaffInput } from '../../../references/StaffInput';
import { text } from '../text';
import { entryText } from './text';

export function WorkInputs({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  return (
    <>
      <LimitedTextInput
        source="content"
        label={entryText.content}
        helperText={text.internal}
        limit={SERVICE_LOG_LIMITS.content}
        rows={3}
        autoFocus={autoFocus}
      />
      <EnumInput source="type" label={entryText.logType} of={SERVICE_LOG_TYPE} />
      <FieldGrid>
        <InstantInput source="service_at" label={entryText.start} helperText={entryText.startHint} />
        <InstantInput source="service_end_at" label={entryText.end} />
      </FieldGrid>
    </>
  );
}

export function ServiceLogInputs(): ReactElement {
  return (
    <>
      <WorkInputs autoFocus />
      <FieldGrid>
        <StaffInput source="operator_id" label={entryText.operator} />
        <LimitedTextInput source="remark" label={common.remark} limit={SERVICE_LOG_LIMITS.remark} />
      </FieldGrid>
    </>
  );
}

export function LogisticsInputs(): ReactElement {
  return (
    <>
      <FieldGrid>
        <EnumInput source="type" label={entryText.direction} of={LOGISTICS_TYPE} />
        <EnumInput source="company" label={entryText.carrier} of={LOGISTICS_COMPANY} />
      </FieldGrid>
      <LimitedTextInput
        source="tracking_number"
        label={entryText.trackingNumber}
        helperText={text.seenByCustomer}
        limit={LOGISTICS_LIMITS.tracking_number}
        autoFocus
      />
      <FieldGrid>
        <InstantInput source="sent_at" label={entryText.sent} />
        <InstantInput source="received_at" label={entryText.received} />
      </FieldGrid>
      <LimitedTextInput
        source="remark"
        label={common.remark}
        helperText={text.internal}
        limit={LOGISTICS_LIMITS.remark}
      />
    </>
  );
}

export function ReportInputs(): ReactElement {
  return (
    <>
      <FieldGrid>
        <EnumInput source="problem_category" label={entryText.problemCategory} of={PROBLEM_CATEGORY} />
        <EnumInput source="resolution_status" label={entryText.resolution} of={RESOLUTION_STATUS} />
      </FieldGrid>
      <LimitedTextInput
        source="customer_summary"
        label={entryText.summary}
        helperText={text.seenByCustomer}
        limit={REPORT_LIMITS.customer_summary}
        rows={3}
      />
      <LimitedTextInput
        source="internal_report"
        label={entryText.internalReport}
        helperText={text.internal}
        limit={REPORT_LIMITS.internal_report}
        rows={2}
      />
    </>
  );
}

export function PartInputs({ prefix = '' }: { prefix?: string }): ReactElement {
  return (
    <FieldGrid columns={3}>
      <LimitedTextInput source={`${prefix}name`} label={entryText.partName} limit={PART_LIMITS.name} />
      <LimitedTextInput
        source={`${prefix}old_serial`}
        label={entryText.oldSerial}
        limit={PART_LIMITS.old_serial}
      />
      <LimitedTextInput
        source={`${prefix}new_serial`}
        label={entryText.newSerial}
        limit={PART_LIMITS.new_serial}
      />
    </FieldGrid>
  );
}

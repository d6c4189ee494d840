import type { ComponentType } from 'react';
import type { OrderDto, ReportDto } from '../../../api/generated';
import { session } from '../../../providers/session';
import { LogisticsInputs, PartInputs, ReportInputs, ServiceLogInputs } from './entry-inputs';
import { entryText } from './text';

/** A kind of work record that is added and corrected on the order's page. */
export interface EntryKind {
  resource: string;
  subject: 'service_log' | 'logistics' | 'report';
  noun: string;
  Inputs: ComponentType;
  defaults?: (order: OrderDto) => object;
}

export const SERVICE_LOG: EntryKind = {
  resource: 'aftersales-order-service-logs',
  subject: 'service_log',
  noun: entryText.log,
  Inputs: ServiceLogInputs,
  defaults: () => ({ type: 'phone_call', operator_id: session().user.id }),
};

export const PARCEL: EntryKind = {
  resource: 'aftersales-order-logistics',
  subject: 'logistics',
  noun: entryText.parcel,
  Inputs: LogisticsInputs,
  defaults: () => ({ type: 'outbound', company: 'shunfeng', sent_at: new Date().toISOString() }),
};

export const REPORT: EntryKind = {
  resource: 'aftersales-order-reports',
  subject: 'report',
  noun: entryText.report,
  Inputs: ReportInputs,
  defaults: reportDefaults,
};

export const PART: EntryKind = {
  resource: 'aftersales-order-parts',
  subject: 'report',
  noun: entryText.part,
  Inputs: PartInputs,
};

export function reportDefaults({
  category,
}: OrderDto): Pick<ReportDto, 'problem_category' | 'resolution_status'> {
  const causes = { hardware: 'HARDWARE', software: 'SOFTWARE', other: 'OTHER' } as const;
  return { problem_category: causes[category], resolution_status: 'RESOLVED' };
}

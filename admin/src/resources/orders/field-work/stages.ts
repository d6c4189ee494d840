import type { CustomerOrderDto, ServiceReportDto, SignedSummaryDto } from '../../../api/generated';

/** What is printed over one signature line. */
export interface Stage extends Pick<ServiceReportDto, 'parts' | 'summaries'> {
  /** As it was signed, or else as it is now. */
  order: CustomerOrderDto;
  signed?: SignedSummaryDto;
}

/** Cuts the work at each signature, so that nothing written later is printed above it. */
export function stagesOf(report: ServiceReportDto): Stage[] {
  const stages: Stage[] = [];
  let { parts } = report;
  let summaries: SignedSummaryDto[] = [];
  for (const summary of report.summaries.toSorted((a, b) => a.id - b.id)) {
    summaries.push(summary);
    const { signed_order: order, last_part_id } = summary;
    if (!order) continue;
    stages.push({ order, parts: parts.filter(({ id }) => id <= last_part_id), summaries, signed: summary });
    parts = parts.filter(({ id }) => id > last_part_id);
    summaries = [];
  }
  const unsigned = parts.length > 0 || summaries.length > 0 || stages.length === 0;
  return unsigned ? [...stages, { order: report, parts, summaries }] : stages;
}

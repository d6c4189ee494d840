import type { ServiceReportDto, SignedSummaryDto } from '../../../api/generated';

/** What is printed over one signature line. */
export interface Stage extends Pick<ServiceReportDto, 'parts' | 'summaries'> {
  signed?: SignedSummaryDto;
}

/** Cuts the work at each signature, so that nothing written later is printed above it. */
export function stagesOf(report: ServiceReportDto): Stage[] {
  const stages: Stage[] = [];
  let { parts } = report;
  let summaries: SignedSummaryDto[] = [];
  for (const summary of report.summaries.toSorted((a, b) => a.id - b.id)) {
    summaries.push(summary);
    if (!summary.signature) continue;
    stages.push({ parts: parts.filter(({ id }) => id <= summary.last_part_id), summaries, signed: summary });
    parts = parts.filter(({ id }) => id > summary.last_part_id);
    summaries = [];
  }
  const unsigned = parts.length > 0 || summaries.length > 0 || stages.length === 0;
  return unsigned ? [...stages, { parts, summaries }] : stages;
}

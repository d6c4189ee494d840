import { PROBLEM_CATEGORY, RESOLUTION_STATUS, wording } from '@app/contract';
import { AppError, problem } from '../../../common/errors';
import { sql } from '../../../common/records';
import type { EntryKind } from '../entries/entry-kind';
import type { ReportDto } from './report.dto';
import { Report } from './report.entity';
import { reportView } from './report.view';

export const REPORT: EntryKind<Report, ReportDto> = {
  entity: Report,
  view: reportView,
  activity: 'report',
  noun: wording('维修报告', 'Report'),
  summary: ({ problem_category, resolution_status }) =>
    problem(wording('{category}，{status}', '{category}; {status}'), {
      category: PROBLEM_CATEGORY.labels[problem_category],
      status: RESOLUTION_STATUS.labels[resolution_status],
    }),
  fields: {
    problem_category: { label: wording('问题类别', 'Cause'), enumeration: PROBLEM_CATEGORY },
    resolution_status: { label: wording('处理结果', 'Outcome'), enumeration: RESOLUTION_STATUS },
    internal_report: { label: wording('内部报告', 'Internal report') },
    customer_summary: { label: wording('给客户的说明', 'Summary for the customer') },
  },
  /** A signature also covers the summaries of earlier reports, which are printed above it. */
  async assertOpen(tx, { id, after_sales_order, customer_summary, signature }, next) {
    const altersPrint = next ? next.customer_summary !== customer_summary : customer_summary || signature;
    if (!altersPrint) return;
    const covering = await tx.rows(sql`
      SELECT id FROM order_reports
      WHERE after_sales_order = ${after_sales_order} AND id >= ${id} AND signature IS NOT NULL`);
    if (covering.length > 0) throw new AppError('report.signed');
  },
};

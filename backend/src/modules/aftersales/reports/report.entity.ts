import { SIGNATURE_LIMITS, type Locale, type ProblemCategory, type ResolutionStatus } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, SearchColumn } from '../../../common/records';
import { OrderEntry } from '../entries/entry.entity';

@Entity('order_reports')
@Described<Report>({
  resource: 'aftersales-order-reports',
  secret: ['signature'],
  unaudited: ['last_part_id', 'signed_order'],
  search: (report) => ({ text: [report.customer_summary, report.internal_report] }),
})
export class Report extends OrderEntry {
  @Column('text')
  problem_category: ProblemCategory;

  @Column('text')
  resolution_status: ResolutionStatus;

  @Column('text')
  internal_report: string = '';

  @Column('text')
  customer_summary: string = '';

  @Column('varchar', { length: SIGNATURE_LIMITS.signer.max })
  signer: string = '';

  /** A PNG, as a data URL. */
  @Column('text', { nullable: true })
  signature: string | null = null;

  /** The signature covers the order's parts up to this one. 0 if it covers none. */
  @Column('integer', { default: 0 })
  last_part_id: number = 0;

  /** The order as the customer's view showed it at the signing, in each language. */
  @Column('jsonb', { nullable: true })
  signed_order: Record<Locale, object> | null = null;

  @SearchColumn()
  search_text: string;
}

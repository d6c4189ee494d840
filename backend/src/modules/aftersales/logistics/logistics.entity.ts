import { LOGISTICS_LIMITS, type LogisticsCompany, type LogisticsType } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, SearchColumn } from '../../../common/records';
import { OrderEntry } from '../entries/entry.entity';

@Entity('order_logistics')
@Described<Logistics>({
  resource: 'aftersales-order-logistics',
  search: (parcel) => ({ text: [parcel.tracking_number, parcel.remark] }),
})
export class Logistics extends OrderEntry {
  @Column('text')
  type: LogisticsType;

  @Column('text')
  company: LogisticsCompany = 'other';

  @Column('varchar', { length: LOGISTICS_LIMITS.tracking_number.max })
  tracking_number: string = '';

  @Column('varchar', { length: LOGISTICS_LIMITS.remark.max })
  remark: string = '';

  @InstantColumn({ nullable: true })
  sent_at: Date | null = null;

  @InstantColumn({ nullable: true })
  received_at: Date | null = null;

  @SearchColumn()
  search_text: string;
}

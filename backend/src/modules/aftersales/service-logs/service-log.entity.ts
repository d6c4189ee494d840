import { SERVICE_LOG_LIMITS, type ServiceLogType } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, SearchColumn } from '../../../common/records';
import { OrderEntry } from '../entries/entry.entity';

@Entity('order_service_logs')
@Described<ServiceLog>({
  resource: 'aftersales-order-service-logs',
  search: (log) => ({ text: [log.content, log.remark] }),
})
export class ServiceLog extends OrderEntry {
  @Column('text')
  type: ServiceLogType;

  @Column('text')
  content: string;

  @InstantColumn()
  service_at: Date;

  @InstantColumn({ nullable: true })
  service_end_at: Date | null = null;

  @Column('varchar', { length: SERVICE_LOG_LIMITS.remark.max })
  remark: string = '';

  @SearchColumn()
  search_text: string;
}

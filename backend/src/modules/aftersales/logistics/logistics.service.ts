import { FIELD_PROBLEMS, LOGISTICS_COMPANY, LOGISTICS_TYPE, wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { invalid, problem } from '../../../common/errors';
import type { Json } from '../../../common/http';
import { Entries } from '../entries/entries.service';
import type { EntryKind } from '../entries/entry-kind';
import { OrderNotices } from '../notices/order-notices';
import { describeParcel } from './describe-parcel';
import type { CreateLogisticsDto, LogisticsDto } from './logistics.dto';
import { Logistics } from './logistics.entity';
import { logisticsView } from './logistics.view';

const SENT_AT = wording('寄出时间', 'Sent');

export const PARCEL: EntryKind<Logistics, LogisticsDto> = {
  entity: Logistics,
  view: logisticsView,
  activity: 'logistics',
  noun: wording('物流记录', 'Parcel'),
  summary: describeParcel,
  fields: {
    type: { label: wording('方向', 'Direction'), enumeration: LOGISTICS_TYPE },
    company: { label: wording('快递公司', 'Carrier'), enumeration: LOGISTICS_COMPANY },
    tracking_number: { label: wording('运单号', 'Tracking number') },
    remark: { label: wording('备注', 'Remark') },
    sent_at: { label: SENT_AT },
    received_at: { label: wording('签收时间', 'Received') },
  },
  check({ sent_at, received_at }) {
    if (sent_at && received_at && received_at < sent_at)
      throw invalid({ received_at: problem(FIELD_PROBLEMS.before, { other: SENT_AT }) });
  },
};

@Injectable()
export class LogisticsService {
  constructor(
    private readonly entries: Entries,
    private readonly notices: OrderNotices,
  ) {}

  create(actor: StaffActor, fields: CreateLogisticsDto): Promise<Json<LogisticsDto>> {
    return this.entries.create(actor, PARCEL, fields.after_sales_order, async (tx, order) => {
      const parcel = await this.entries.add(tx, PARCEL, order, fields);
      this.notices.parcelAdded(tx, order, parcel);
      return parcel;
    });
  }
}

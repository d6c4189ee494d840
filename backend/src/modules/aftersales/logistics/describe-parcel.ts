import { LOGISTICS_COMPANY, LOGISTICS_TYPE, wording, type Wording } from '@app/contract';
import { problem } from '../../../common/errors';
import type { Logistics } from './logistics.entity';

export function describeParcel({ type, company, tracking_number }: Logistics): Wording {
  return problem(wording('{type}：{company} {tracking_number}', '{type}: {company} {tracking_number}'), {
    type: LOGISTICS_TYPE.labels[type],
    company: LOGISTICS_COMPANY.labels[company],
    tracking_number,
  });
}

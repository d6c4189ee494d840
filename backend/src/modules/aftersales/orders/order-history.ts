import {
  ORDER_CATEGORY,
  ORDER_SOURCE,
  ORDER_STATUS,
  PRIORITY,
  wording,
  type OrderStatus,
} from '@app/contract';
import { problem } from '../../../common/errors';
import type { Changes } from '../../../common/records';
import type { NewActivity } from '../activities/activity-log';
import { describeChanges, type FieldLabels } from '../activities/describe-changes';
import { idsOf, type Person, type Reassignment } from './assignees';
import type { Order } from './order.entity';

const FIELDS: FieldLabels = {
  company_name: { label: wording('公司名称', 'Company') },
  address: { label: wording('地址', 'Address') },
  contact_name: { label: wording('联系人', 'Contact') },
  phone_number: { label: wording('电话', 'Phone') },
  details: { label: wording('问题描述', 'Details') },
  internal_notes: { label: wording('内部备注', 'Internal notes') },
  reference: { label: wording('外部编号', 'Reference') },
  priority: { label: wording('优先级', 'Priority'), enumeration: PRIORITY },
  category: { label: wording('类别', 'Category'), enumeration: ORDER_CATEGORY },
  customer_id: { label: wording('客户', 'Customer') },
  device_id: { label: wording('设备', 'Machine') },
  visit_at: { label: wording('上门时间', 'Visit') },
  waiting_on_customer: { label: wording('等待客户', 'Waiting on customer') },
};

export function opened({ source, status }: Order): NewActivity {
  return {
    type: 'other',
    subject: wording('创建工单', 'Order opened'),
    description: problem(wording('{source}，{status}', '{source}; {status}'), {
      source: ORDER_SOURCE.labels[source],
      status: ORDER_STATUS.labels[status],
    }),
    changes: { status: { new: status } },
  };
}

export function statusChanged(from: OrderStatus, to: OrderStatus): NewActivity {
  const values = { from: ORDER_STATUS.labels[from], to: ORDER_STATUS.labels[to] };
  return {
    type: 'status_update',
    subject: problem(wording('状态：{from} → {to}', 'Status: {from} → {to}'), values),
    changes: { status: { old: from, new: to } },
  };
}

/** `names` holds what to show for the values that are ids. Nothing is written when no field of note has changed. */
export function fieldsChanged(all: Changes, names: Changes, zone: string): NewActivity[] {
  const changes = Object.fromEntries(Object.entries(all).filter(([field]) => field in FIELDS));
  if (Object.keys(changes).length === 0) return [];
  const description = describeChanges({ ...changes, ...names }, FIELDS, zone);
  return [{ type: 'field_update', subject: wording('修改工单', 'Order edited'), description, changes }];
}

export function reassigned({ added, removed }: Reassignment): NewActivity[] {
  const activity = (
    people: Person[],
    chinese: string,
    english: string,
    side: 'old' | 'new',
  ): NewActivity[] => {
    if (people.length === 0) return [];
    const names = people.map(({ name }) => name);
    const subject = wording(chinese + names.join('、'), english + names.join(', '));
    return [{ type: 'assignment', subject, changes: { served_by_ids: { [side]: idsOf(people) } } }];
  };
  return [
    ...activity(removed, '取消指派：', 'Unassigned: ', 'old'),
    ...activity(added, '指派给：', 'Assigned to: ', 'new'),
  ];
}

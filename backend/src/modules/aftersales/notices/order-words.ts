import { wording, type Wording, type WordingValues } from '@app/contract';
import { problem } from '../../../common/errors';
import type { Person, Reassignment } from '../orders/assignees';
import type { Order } from '../orders/order.entity';

/** A group reads the same words as the person concerned, so none says "you". */
const TITLES = {
  submitted: wording('新工单 {order}', 'New order {order}'),
  urgent: wording('加急新工单 {order}', 'Urgent new order {order}'),
  assigned: wording('指派给 {people}：{order}', 'Assigned to {people}: {order}'),
  restaffed: wording('人员变动：{order}', 'Assignees changed: {order}'),
  status: wording('{status}：{order}', '{status}: {order}'),
  parcel: wording('新的物流记录：{order}', 'New parcel: {order}'),
  serviceLog: wording('{type}：{order}', '{type}: {order}'),
  customerWrote: wording('客户留言：{order}', 'The customer wrote: {order}'),
  staffReplied: wording('已回复客户：{order}', 'Replied to the customer: {order}'),
  response: wording('请在 {time} 前响应：{order}', 'Respond by {time}: {order}'),
  resolution: wording('请在 {time} 前解决：{order}', 'Resolve by {time}: {order}'),
};

const ADDED = wording('加入：{people}', 'Added: {people}');
const REMOVED = wording('移除：{people}', 'Removed: {people}');

export function titleOf(kind: keyof typeof TITLES, order: Order, values: WordingValues = {}): Wording {
  return problem(TITLES[kind], {
    order: `${order.order_number} ${order.company_name || order.contact_name}`,
    ...values,
  });
}

/** What someone typed, which is the same in every language. */
export function typed(text: string): Wording {
  return wording(text, text);
}

function joined(parts: Wording[], chinese: string, english = chinese): Wording {
  return wording(
    parts.map((part) => part['zh-hans']).join(chinese),
    parts.map((part) => part.en).join(english),
  );
}

export function namesOf(people: Person[]): Wording {
  return joined(
    people.map(({ name }) => typed(name)),
    '、',
    ', ',
  );
}

export function describeFault({ contact_name, phone_number, details }: Order): Wording {
  return typed(`${contact_name} ${phone_number}\n${details}`);
}

export function describeReassignment({ added, removed }: Reassignment): Wording {
  const line = (text: Wording, people: Person[]): Wording[] =>
    people.length > 0 ? [problem(text, { people: namesOf(people) })] : [];
  return joined([...line(ADDED, added), ...line(REMOVED, removed)], '\n');
}

import { FIELD_PROBLEMS, wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { raw, sql, type Tx } from '../../../common/records';
import { CAN_LOG_IN, nameOfUser } from '../../users';

export interface Person {
  id: number;
  name: string;
}

const INACTIVE = wording('{name} 的账号已停用。', 'The account of {name} is inactive.');

export function idsOf(people: Person[]): number[] {
  return people.map(({ id }) => id);
}

/** The members of staff that a body names in `field`, by id. Only those already on the order may be inactive. */
export async function namedStaff(
  tx: Tx,
  field: string,
  ids: number[],
  present: Person[] = [],
): Promise<Person[]> {
  if (ids.length === 0) return [];
  const people = await tx.rows<Person & { active: boolean }>(sql`
    SELECT u.id, ${raw(nameOfUser)} AS name, ${raw(CAN_LOG_IN)} AS active
    FROM users u WHERE u.id = ANY((SELECT ${ids}::integer[])::integer[]) ORDER BY u.id`);
  if (people.length < new Set(ids).size) throw invalid({ [field]: FIELD_PROBLEMS.noSuchRecord });
  const inactive = people.find(({ id, active }) => !active && !idsOf(present).includes(id));
  if (inactive) throw invalid({ [field]: problem(INACTIVE, { name: inactive.name }) });
  return people;
}

export function assigneesOf(tx: Tx, orderId: number): Promise<Person[]> {
  return tx.rows<Person>(sql`
    SELECT u.id, ${raw(nameOfUser)} AS name FROM order_assignees a JOIN users u ON u.id = a.user_id
    WHERE a.order_id = ${orderId} ORDER BY u.id`);
}

export interface Reassignment {
  added: Person[];
  removed: Person[];
}

export function reassignment(before: Person[], after: Person[]): Reassignment {
  const missingFrom =
    (people: Person[]) =>
    (person: Person): boolean =>
      !idsOf(people).includes(person.id);
  return { added: after.filter(missingFrom(before)), removed: before.filter(missingFrom(after)) };
}

export function storeAssignees(tx: Tx, orderId: number, { added, removed }: Reassignment): void {
  if (removed.length > 0)
    tx.send(
      sql`DELETE FROM order_assignees WHERE order_id = ${orderId} AND user_id = ANY(${idsOf(removed)})`,
    );
  if (added.length > 0) {
    tx.send(
      sql`INSERT INTO order_assignees (order_id, user_id) SELECT ${orderId}, unnest((SELECT ${idsOf(added)}::integer[]))`,
    );
  }
}

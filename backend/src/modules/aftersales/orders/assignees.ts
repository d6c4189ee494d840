import { FIELD_PROBLEMS, wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { raw, sql, type Tx } from '../../../common/records';
import { CAN_LOG_IN, nameOfUser } from '../../users';
import type { Order } from './order.entity';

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
  present: number[] = [],
): Promise<Person[]> {
  if (ids.length === 0) return [];
  const people = await tx.rows<Person & { active: boolean }>(sql`
    SELECT u.id, ${raw(nameOfUser)} AS name, ${raw(CAN_LOG_IN)} AS active
    FROM users u WHERE u.id = ANY((SELECT ${ids}::integer[])::integer[]) ORDER BY u.id FOR KEY SHARE`);
  if (people.length < new Set(ids).size) throw invalid({ [field]: FIELD_PROBLEMS.noSuchRecord });
  const inactive = people.find(({ id, active }) => !active && !present.includes(id));
  if (inactive) throw invalid({ [field]: problem(INACTIVE, { name: inactive.name }) });
  return people;
}

export function assigneesOf(tx: Tx, { served_by_ids }: Order): Promise<Person[]> {
  return tx.rows<Person>(
    sql`SELECT u.id, ${raw(nameOfUser)} AS name FROM users u WHERE u.id = ANY(${served_by_ids}) ORDER BY u.id`,
  );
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

import { FIELD_PROBLEMS, LIST_LIMITS } from '@app/contract';
import { invalid } from '../../common/errors';
import { ListField, rules } from '../../common/fields';
import { raw, sql, type Sql, type Tx } from '../../common/records';

export class ReorderDto {
  @ListField(rules.id(), LIST_LIMITS.range, {
    description:
      'In the wanted order. They change places among themselves, and those left out stay where they are.',
    example: [3, 1, 2],
  })
  ids: number[];
}

/** Puts `ids` in that order among the rows that `scope` picks, and numbers all of those afresh. */
export async function reorder(tx: Tx, table: string, scope: Sql, ids: number[]): Promise<void> {
  // Locked by id, so that two reorderings cannot deadlock.
  const present = await tx.value<number[]>(sql`
    SELECT ARRAY(SELECT id FROM (SELECT id, position FROM ${raw(table)} WHERE ${scope} ORDER BY id FOR NO KEY UPDATE) locked
      ORDER BY position, id)`);
  const moved = new Set(ids);
  if (present.filter((id) => moved.has(id)).length < ids.length)
    throw invalid({ ids: FIELD_PROBLEMS.noSuchRecord });
  const waiting = [...ids];
  const order = present.map((id) => (moved.has(id) ? waiting.shift() : id));
  tx.send(sql`
    UPDATE ${raw(table)} t SET position = wanted.place FROM unnest(${order}::integer[]) WITH ORDINALITY wanted(id, place)
    WHERE t.id = wanted.id AND t.position <> wanted.place`);
}

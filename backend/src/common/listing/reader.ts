import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { AppError } from '../errors';
import { Json } from '../http';
import { allOf, Database, sql, type Sql, type Tx } from '../records';
import type { List } from './define-list';
import { selectJson, type View } from './define-view';
import type { ListQuery, Range } from './list-query';
import { allIds, countedPage, rowsWithIds, uncountedPage } from './list-statements';
import { CountedSlice, Slice, WholeList, type Page } from './page';

const BATCH_ROWS = 500;

interface Built {
  rows: string;
  size: number;
}

export interface Reading<Dto> {
  /** Narrows the view further, such as to the caller's own records. */
  where?: Sql;
  /** Finishes each row where SQL cannot, such as by decrypting or signing. It costs a parse, so use it only then. */
  finish?: (row: Dto) => Dto;
}

function finished<Dto>(rows: string, { finish }: Reading<Dto>): string {
  return finish ? JSON.stringify((JSON.parse(rows) as Dto[]).map(finish)) : rows;
}

function scoped<Dto>(query: ListQuery, { where }: Reading<Dto>): ListQuery {
  return where ? { ...query, conditions: { ...query.conditions, scope: where } } : query;
}

/** The one way to read for a reply: records, pages, whole lists and exports. Use it outside transactions, or give it the `tx`. */
@Injectable()
export class Reader {
  constructor(private readonly db: Database) {}

  /** One record, by id or by a condition. Not found is a 404. */
  async one<Dto>(
    view: View<Dto>,
    which: number | Sql,
    locale: Locale,
    reading: Reading<NoInfer<Dto>> & { tx?: Tx } = {},
  ): Promise<Json<Dto>> {
    const wanted = typeof which === 'number' ? sql`${view.id} = ${which}` : which;
    const where = reading.where ? sql`(${wanted}) AND (${reading.where})` : wanted;
    const row = await (reading.tx ?? this.db).row<{ json: string }>(
      sql`SELECT json::text FROM (${selectJson(view, locale, where)}) found`,
    );
    if (!row) throw new AppError('record.not_found');
    return reading.finish ? Json.of(reading.finish(JSON.parse(row.json) as Dto)) : new Json(row.json);
  }

  /** For a list under a record's path, which is a 404 when the record is not there. */
  async assertExists<Dto>(view: View<Dto>, id: number): Promise<void> {
    const found = await this.db.row(
      sql`SELECT FROM ${view.from} WHERE ${view.condition} AND ${view.id} = ${id}`,
    );
    if (!found) throw new AppError('record.not_found');
  }

  /** The range asked for or, with none, the whole list. */
  async list<Dto>(list: List<Dto>, query: ListQuery, reading: Reading<Dto> = {}): Promise<Page<Dto>> {
    if (query.range && query.uncounted) return this.slice(list, query, query.range, reading);
    const first = await this.countedSlice(
      list,
      query,
      query.range ?? { offset: 0, limit: BATCH_ROWS },
      reading,
    );
    if (query.range || first.size === first.total) return first;
    const ids = await this.idsOf(list, query, reading);
    return new WholeList(ids.length, this.batchesOf(list.view, ids, query.locale, reading));
  }

  async slice<Dto>(
    list: List<Dto>,
    query: ListQuery,
    range: Range,
    reading: Reading<Dto> = {},
  ): Promise<Slice<Dto>> {
    const { rows, size } = await this.db.only<Built>(uncountedPage(list, scoped(query, reading), range));
    return new Slice(finished(rows, reading), range.offset, size);
  }

  async countedSlice<Dto>(
    list: List<Dto>,
    query: ListQuery,
    range: Range,
    reading: Reading<Dto> = {},
  ): Promise<CountedSlice<Dto>> {
    const { rows, size, total } = await this.db.only<Built & { total: number }>(
      countedPage(list, scoped(query, reading), range),
    );
    return new CountedSlice(finished(rows, reading), range.offset, size, total);
  }

  /** Every row, parsed, a batch at a time. */
  async all<Dto>(
    list: List<Dto>,
    query: ListQuery,
    reading: Reading<Dto> = {},
  ): Promise<{ total: number; batches: AsyncIterable<Dto[]> }> {
    const ids = await this.idsOf(list, query, reading);
    const texts = this.batchesOf(list.view, ids, query.locale, reading);
    async function* parsed(): AsyncIterable<Dto[]> {
      for await (const rows of texts) yield JSON.parse(rows) as Dto[];
    }
    return { total: ids.length, batches: parsed() };
  }

  private idsOf<Dto>(list: List<Dto>, query: ListQuery, reading: Reading<Dto>): Promise<number[]> {
    return this.db.value<number[]>(allIds(list, scoped(query, reading)));
  }

  /** A row that has left the view or the caller's scope since the ids were read is left out. */
  private async *batchesOf<Dto>(
    view: View<Dto>,
    ids: number[],
    locale: Locale,
    reading: Reading<Dto>,
  ): AsyncIterable<string> {
    const where = allOf([view.condition, reading.where ?? sql`true`]);
    for (let start = 0; start < ids.length; start += BATCH_ROWS) {
      const batch = sql`${ids.slice(start, start + BATCH_ROWS)}::integer[]`;
      yield finished(await this.db.value<string>(rowsWithIds(view, locale, batch, where)), reading);
    }
  }
}

import type { Sql } from '../records';
import type { Search } from '../search';
import { toSql, type View } from './define-view';
import { byId, bySearch, type Filter } from './filters';

export type Sort = [field: string, direction: 'ASC' | 'DESC'];

/** A table that holds how many rows of the view, in `size`, have each combination of a few columns' values. */
interface Tally {
  table: string;
  /** The filters that read only those columns. With no others in force, the total is summed instead of counted. */
  filters: readonly string[];
}

interface ListDescription<Dto> {
  search?: Search;
  /** Fields of the view to sort by. `id` always sorts, and breaks ties. */
  sort?: readonly (keyof Dto & string)[];
  /** Sorts that are not simply a field's value, such as priority from low to high. */
  sortBy?: Record<string, string | Sql>;
  /** Newest first, unless given. */
  defaultSort?: Sort;
  filters?: Record<string, Filter>;
  /** Public content, whose language comes from `?lang=`. */
  translated?: boolean;
}

export interface List<Dto> {
  view: View<Dto>;
  sorts: Map<string, Sql>;
  defaultSort: Sort;
  filters: Map<string, Filter>;
  tally?: Tally;
  translated: boolean;
}

/** Says what a list may be searched, sorted and filtered by. Anything else is refused. */
export function defineList<Dto>(view: View<Dto>, description: ListDescription<Dto> = {}): List<Dto> {
  const {
    search,
    sort = [],
    sortBy = {},
    defaultSort = ['created_at', 'DESC'],
    filters,
    translated = false,
  } = description;
  return {
    view,
    sorts: new Map([
      ['id', view.id],
      ['created_at', toSql(`${view.alias}.created_at`)],
      ...sort.map((field) => [field, toSql(view.fields[field])] as const),
      ...Object.entries(sortBy).map(([name, expression]) => [name, toSql(expression)] as const),
    ]),
    defaultSort,
    filters: new Map(
      Object.entries({ id: byId(`${view.alias}.id`), ...filters, ...(search && { q: bySearch(search) }) }),
    ),
    translated,
  };
}

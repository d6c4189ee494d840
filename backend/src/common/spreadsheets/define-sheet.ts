import type { Permission, Wording } from '@app/contract';
import { defineView, type List, type View } from '../listing';
import * as kinds from './cells/kinds';

type Expression = View<{ field: unknown }>['fields']['field'];

interface ColumnDescription {
  /** The Chinese is the header of exports. An import takes either, or the column's field name. */
  label: Wording;
  /** Names and prose, unless given. */
  kind?: kinds.Kind;
  /** What an export reads. By default, the field of this name in the list's view. */
  from?: Expression;
  /** Makes it a column of the import. Lists its other headers, the likeliest first, with spaces between. */
  aliases?: string;
  /** Imported, but never exported. */
  secret?: boolean;
  /** For the template. */
  note?: Wording;
}

export interface Column extends ColumnDescription {
  field: string;
  kind: kinds.Kind;
}

interface SheetDescription<Dto> {
  /** The list's path in the API. */
  resource: string;
  title: Wording;
  /** What it takes to see the list. */
  access: Permission | 'superuser';
  list: List<Dto>;
  /** By field name, in order. */
  columns: Record<string, ColumnDescription>;
}

/** A list as a spreadsheet. */
export interface Sheet extends Omit<SheetDescription<Record<string, unknown>>, 'columns'> {
  exported: Column[];
  imported: Column[];
}

/** The sheet's list keeps the filters and sorts of the given one, and selects nothing but the exported columns. */
export function defineSheet<Dto>({ list, columns, ...description }: SheetDescription<Dto>): Sheet {
  const all = Object.entries(columns).map(([field, column]) => ({ kind: kinds.text, ...column, field }));
  const exported = all.filter(({ secret }) => !secret);
  const fields = exported.map(({ field, from = list.view.fields[field as keyof Dto] }) => {
    if (!from) throw new Error(`The view of ${description.resource} has no field ${field}`);
    return [field, from] as const;
  });
  return {
    ...description,
    list: {
      ...list,
      view: defineView<Record<string, unknown>>({ ...list.view, fields: Object.fromEntries(fields) }),
    },
    exported,
    imported: all.filter(({ aliases }) => aliases !== undefined),
  };
}

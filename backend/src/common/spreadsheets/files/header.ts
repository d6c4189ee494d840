import { foldLabel, textOf, type Cell } from '../cells/cell';

export type Row = (Cell | null)[];

/** Every header that the import knows, folded, and its field. Of two headers for one field, the earlier wins. */
export type Headings = [header: string, field: string][];

export interface Header {
  /** Counted from 0. */
  index: number;
  /** For each field, the cells of the row that name it, the best first. */
  fields: Map<string, { place: number; rank: number }[]>;
}

/** How far down a title may push the header. */
export const HEADER_ROWS = 50;

function fieldsIn(row: Row, headings: Headings): Header['fields'] {
  const fields: Header['fields'] = new Map();
  const rankOf = (text: string): number => {
    const folded = foldLabel(text);
    return headings.findIndex(([header]) => header === folded);
  };
  row.forEach((cell, place) => {
    const text = textOf(cell);
    if (text === '' || text.length > 100) return;
    const whole = rankOf(text);
    // A remark in brackets, such as （必填）, is no part of the name.
    const known = whole >= 0 ? whole : rankOf(text.replace(/[(（[【].*[)）\]】]/s, ''));
    const field = headings[known]?.[1];
    if (!field) return;
    const cells = [...(fields.get(field) ?? []), { place, rank: known + (whole >= 0 ? 0 : headings.length) }];
    fields.set(
      field,
      cells.sort((first, second) => first.rank - second.rank),
    );
  });
  return fields;
}

/** The first of the top rows that names the most fields. */
export function findHeader(rows: Row[], headings: Headings): Header {
  let best: Header = { index: 0, fields: new Map() };
  rows.slice(0, HEADER_ROWS).forEach((row, index) => {
    const fields = fieldsIn(row, headings);
    if (fields.size > best.fields.size) best = { index, fields };
  });
  return best;
}

export function isFilled(cell: Cell | null | undefined): cell is Cell {
  return typeof cell === 'string' ? cell.trim() !== '' : cell !== null && cell !== undefined;
}

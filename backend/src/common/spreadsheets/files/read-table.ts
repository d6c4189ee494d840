import { clip, SHEET_LIMITS, type Wording } from '@app/contract';
import { foldLabel, plain, textOf } from '../cells/cell';
import { lettersOf } from './column-letters';
import { FILE_PROBLEMS, FileProblem } from './file-problems';
import { findHeader, HEADER_ROWS, isFilled, type Header, type Headings, type Row } from './header';

export interface TableRequest {
  bytes: Uint8Array;
  headings: Headings;
  /** The header must have one field of each group. */
  needed: { groups: string[][]; names: Wording };
}

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** One for each of the table's columns. */
  cells: Row;
  /** It has more cells than the header: a separator inside a value has moved the rest. */
  isShifted?: boolean;
}

export interface Table {
  columns: { field: string; header: string }[];
  /** Each is the JSON of some `TableRow`s, so that the receiver can take them in a little at a time. */
  batches: string[];
  size: number;
  ignoredColumns: string[];
  ignoredSheets: string[];
  skippedRows: number[];
}

const BATCH_ROWS = 500;
const TOTAL = /^(合计|总计|共计|汇总|总数|total|totals|grandtotal|sum)$/;

async function sheetsIn({ bytes, headings }: TableRequest): Promise<{ name?: string; rows: Row[] }[]> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (bytes.length === 0) throw new FileProblem(FILE_PROBLEMS.empty);
  if (signature === 'd0cf11e0') throw new FileProblem(FILE_PROBLEMS.oldOrLocked);
  if (signature === '504b0304') return (await import('./read-workbook')).readWorkbook(bytes);
  return [{ rows: (await import('./read-csv')).readCsv(bytes, headings) }];
}

function isTotals(row: Row): boolean {
  const texts = row.filter(isFilled).map((cell) => plain(textOf(cell)));
  const words = texts.filter((text) => !/^[\d\s.,e+-]+$/i.test(text));
  return words.length === 1 && TOTAL.test(foldLabel(words[0] ?? ''));
}

function columnsIn(titles: string[], { index, fields }: Header): { field: string; place: number }[] {
  const columns = [...fields].flatMap(([field, [first, second]]) => {
    if (first && first.rank === second?.rank) {
      const values = { first: titles[first.place] ?? '', second: titles[second.place] ?? '' };
      throw new FileProblem(FILE_PROBLEMS.repeatedColumn, values, index + 1);
    }
    return first ? [{ field, place: first.place }] : [];
  });
  return columns.sort((first, second) => first.place - second.place);
}

function tableIn(rows: Row[], header: Header, isCsv: boolean): Omit<Table, 'ignoredSheets'> {
  const titles = (rows[header.index] ?? []).map((cell) => clip(textOf(cell).trim(), 100));
  const columns = columnsIn(titles, header);
  const last = rows.findLastIndex((row) => row.some(isFilled));
  const used = new Set(titles.flatMap((title, place) => (title ? [place] : [])));
  const kept: TableRow[] = [];
  const skippedRows: number[] = [];

  for (let index = header.index + 1; index <= last; index++) {
    const row = rows[index] ?? [];
    if (!row.some(isFilled)) continue;
    const cells = columns.map(({ place }) => (isFilled(row[place]) ? row[place] : null));
    const repeatsHeader = columns.every(({ place }) => textOf(row[place]).trim() === titles[place]);
    if (repeatsHeader || cells.every((cell) => cell === null) || (index === last && isTotals(row))) {
      skippedRows.push(index + 1);
      continue;
    }
    row.forEach(
      (cell, place) => place < (isCsv ? titles.length : Infinity) && isFilled(cell) && used.add(place),
    );
    kept.push({
      number: index + 1,
      cells,
      isShifted: (isCsv && row.slice(titles.length).some(isFilled)) || undefined,
    });
  }
  if (kept.length > SHEET_LIMITS.rows) throw new FileProblem(FILE_PROBLEMS.tooManyRows);

  for (const { place } of columns) used.delete(place);
  return {
    columns: columns.map(({ field, place }) => ({ field, header: titles[place] ?? '' })),
    batches: Array.from({ length: Math.ceil(kept.length / BATCH_ROWS) }, (_, batch) =>
      JSON.stringify(kept.slice(batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS)),
    ),
    size: kept.length,
    ignoredColumns: [...used].map((place) => titles[place] || `(${lettersOf(place)})`),
    skippedRows: skippedRows.slice(0, SHEET_LIMITS.errors),
  };
}

/** Finds the table in an xlsx or CSV file: on the first sheet whose header has the most of the known columns. */
export async function readTable(request: TableRequest): Promise<Table> {
  const { headings, needed } = request;
  const sheets = (await sheetsIn(request)).map((sheet) => {
    const header = findHeader(sheet.rows, headings);
    const hasData = sheet.rows.findLastIndex((row) => row.some(isFilled)) > header.index;
    return { ...sheet, header, hasData };
  });
  // Of two real headers, the one with rows under it wins. A lone known word on a sheet of notes does not.
  const weightOf = ({ header: { fields }, hasData }: (typeof sheets)[number]): number =>
    fields.size + (hasData && fields.size > 1 ? headings.length : Number(hasData) / 2);
  const [best] = sheets
    .filter(({ header }) => needed.groups.every((group) => group.some((field) => header.fields.has(field))))
    .sort((first, second) => weightOf(second) - weightOf(first));
  if (!best) throw new FileProblem(FILE_PROBLEMS.noHeader, { rows: HEADER_ROWS, needed: needed.names });
  return {
    ...tableIn(best.rows, best.header, best.name === undefined),
    ignoredSheets: sheets.flatMap((sheet) => (sheet !== best && sheet.hasData ? (sheet.name ?? []) : [])),
  };
}

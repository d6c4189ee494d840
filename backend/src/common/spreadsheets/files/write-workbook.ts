import writeExcelFile, { type Cell as WrittenCell } from 'write-excel-file/node';
import type { Layout } from '../cells/kinds';
import { lettersOf } from './column-letters';

export type WrittenRow = (string | number | null)[];

export interface WrittenSheet {
  name: string;
  columns: { header: string; layout: Layout }[];
  /** Each is the JSON of some `WrittenRow`s. */
  batches: string[];
}

const FORMATS = { text: '@', number: undefined, day: 'yyyy-mm-dd', moment: 'yyyy-mm-dd hh:mm:ss' };
/** Excel calls a workbook corrupt when a cell is longer. */
const MAX_CELL_LENGTH = 32_767;

function cellOf(value: string | number | null, layout: Layout): WrittenCell {
  const format = FORMATS[layout];
  if (value === null || typeof value === 'number') return value;
  if (layout === 'text') {
    // In a workbook _x0041_ stands for A, unless its underscore is itself written that way.
    return { value: value.slice(0, MAX_CELL_LENGTH).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), format };
  }
  return { value: new Date(layout === 'day' ? value : `${value.replace(' ', 'T')}Z`), format };
}

function emptyCell(layout: Layout): WrittenCell {
  return layout === 'text' ? { type: String, format: FORMATS.text } : null;
}

/** In characters, of which a Chinese one takes two. */
function widthOf(values: (string | number | null | undefined)[]): number {
  const widths = values.map((value) => String(value ?? '').replace(/[^\0-\xff]/g, '..').length);
  return Math.min(60, Math.max(12, ...widths) + 3);
}

/** Gives each whole column the format of its second row, so that Excel keeps the zeros of what is typed below. */
function withColumnFormats(sheet: string): string {
  const row = /<row r="2".*?<\/row>/s.exec(sheet)?.[0] ?? '';
  return sheet.replace(/<col min="(\d+)"/g, (tag, number: string) => {
    const style = new RegExp(`<c r="${lettersOf(Number(number) - 1)}2"[^>]* s="(\\d+)"`).exec(row)?.[1];
    return style ? `${tag} style="${style}"` : tag;
  });
}

export function writeWorkbook(sheets: WrittenSheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, columns, batches }) => {
      const rows = batches.flatMap((batch) => JSON.parse(batch) as WrittenRow[]);
      const [first = [], ...others] = rows;
      const top = rows.slice(0, 200);
      return {
        sheet: name,
        stickyRowsCount: 1,
        columns: columns.map(({ header }, place) => ({
          width: widthOf([header, ...top.map((row) => row[place])]),
        })),
        data: [
          columns.map(({ header }) => ({
            value: header,
            fontWeight: 'bold' as const,
            backgroundColor: '#E8EDF5',
          })),
          columns.map(({ layout }, place) => cellOf(first[place] ?? null, layout) ?? emptyCell(layout)),
          ...others.map((row) => columns.map(({ layout }, place) => cellOf(row[place] ?? null, layout))),
        ],
      };
    }),
    {
      features: [
        { files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform: withColumnFormats } } } },
      ],
    },
  ).toBuffer();
}

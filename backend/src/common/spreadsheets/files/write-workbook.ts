import writeExcelFile, { type Cell as WrittenCell } from 'write-excel-file/node';
import type { Layout } from '../cells/kinds';

export type WrittenRow = (string | number | null)[];

export interface WrittenSheet {
  name: string;
  columns: { header: string; layout: Layout }[];
  /** Each is the JSON of some `WrittenRow`s. */
  batches: string[];
  /** Empty rows that are formatted ahead, so that Excel keeps the zeros of what is typed there. */
  spareRows?: number;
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

/** In characters, of which a Chinese one takes two. */
function widthOf(values: (string | number | null | undefined)[]): number {
  const widths = values.map((value) => String(value ?? '').replace(/[^\0-\xff]/g, '..').length);
  return Math.min(60, Math.max(12, ...widths) + 3);
}

export function writeWorkbook(sheets: WrittenSheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, columns, batches, spareRows = 0 }) => {
      const rows = batches.flatMap((batch) => JSON.parse(batch) as WrittenRow[]);
      const top = rows.slice(0, 200);
      const spare = columns.map(({ layout }) =>
        layout === 'text' ? { type: String, format: FORMATS.text } : null,
      );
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
          ...rows.map((row) => columns.map(({ layout }, place) => cellOf(row[place] ?? null, layout))),
          ...Array.from({ length: spareRows }, () => spare),
        ],
      };
    }),
  ).toBuffer();
}

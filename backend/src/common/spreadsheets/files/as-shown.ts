import { SHEET_LIMITS } from '@app/contract';
import { placeOf } from './column-letters';
import { FILE_PROBLEMS, FileProblem } from './file-problems';
import { isFilled, type Row } from './header';

// read-excel-file gives what a cell stores, where people mean what it shows. It reads #N/A as empty, 000731 as 731
// when a format supplies the zeros, and a merged cell in its first row alone. This file makes up for that.

const CELL = /<c r="([A-Z]{1,3})(\d+)"([^>]*?)(?:\/>|>(.*?)<\/c>)/gs;
const MERGED = /<mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

function attribute(tag: string, name: string): string {
  return new RegExp(`[ :]${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
}

/** The cell styles that pad a number with zeros, as 000000 does, and the number of digits of each. */
export function paddedStyles(styles: string): Map<string, number> {
  const digits = new Map<string, number>();
  for (const tag of styles.match(/<numFmt [^>]*>/g) ?? []) {
    const zeros = /^(00+)(_.?)?$/.exec(attribute(tag, 'formatCode'))?.[1];
    if (zeros) digits.set(attribute(tag, 'numFmtId'), zeros.length);
  }
  const used = /<cellXfs.*?<\/cellXfs>/s.exec(styles)?.[0].match(/<xf\b[^>]*>/g) ?? [];
  return new Map(
    used.flatMap((tag, style) => {
      const width = digits.get(attribute(tag, 'numFmtId'));
      return width ? [[String(style), width] as const] : [];
    }),
  );
}

export function withoutHiddenSheets(workbook: string): string {
  return workbook.replace(/<sheet [^>]*state="(?:hidden|veryHidden)"[^>]*\/>/g, '');
}

/** The file name of each sheet's part, in the workbook's order. */
export function sheetFiles(workbook: string, relations: string): string[] {
  const tags = relations.match(/<Relationship [^>]*>/g) ?? [];
  const targets = new Map(tags.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target')]));
  return (workbook.match(/<sheet [^>]*>/g) ?? []).map(
    (tag) => targets.get(attribute(tag, 'id'))?.split('/').pop() ?? '',
  );
}

export function sheetAsShown(sheet: string, padded: Map<string, number>): string {
  return sheet.replace(CELL, (_, column: string, row: string, attributes: string, content?: string) => {
    if (!content) return '';
    // The library fills the whole rectangle up to the farthest cell. Half of the rows may be blank.
    if (Number(row) > 2 * SHEET_LIMITS.rows) throw new FileProblem(FILE_PROBLEMS.tooManyRows);
    if (column.length > 1 && placeOf(column) >= SHEET_LIMITS.columns)
      throw new FileProblem(FILE_PROBLEMS.tooManyColumns, {}, Number(row));

    const width = padded.size > 0 && !/ t="[^n]/.test(attributes) && padded.get(attribute(attributes, 's'));
    const number = width && /<v>(\d{1,15})<\/v>/.exec(content)?.[1];
    return number
      ? `<c r="${column}${row}" t="str"><v>${number.padStart(width, '0')}</v></c>`
      : `<c r="${column}${row}"${attributes.replace(' t="e"', ' t="str"')}>${content}</c>`;
  });
}

export type Merge = [place: number, top: number, bottom: number];

export function mergesIn(sheet: string): Merge[] {
  return Array.from(sheet.matchAll(MERGED), ([, letters = '', top, bottom]) => [
    placeOf(letters),
    Number(top),
    Number(bottom),
  ]);
}

/** Repeats a merged cell in each row that it covers and that holds anything of its own. */
export function fillMerged(rows: Row[], merges: Merge[]): void {
  const filled = new Set(merges.length > 0 ? rows.filter((row) => row.some(isFilled)) : []);
  for (const [place, top, bottom] of merges) {
    const value = rows[top - 1]?.[place];
    if (!isFilled(value)) continue;
    for (const row of rows.slice(top, bottom)) if (filled.has(row)) row[place] = value;
  }
}

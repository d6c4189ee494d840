import type { Wording } from '@app/contract';

/** A cell that is not empty. A workbook's date cell is a time on the wall clock: `2026-03-01T09:30:00`. */
export type Cell = string | number | { moment: string };

/** Why a cell cannot be read. It is returned and not thrown, since a file may hold a million such cells. */
export class Unreadable {
  constructor(readonly problem: Wording) {}
}

export function textOf(cell: Cell | null | undefined): string {
  if (cell === null || cell === undefined) return '';
  return typeof cell === 'object' ? cell.moment.replace('T00:00:00', '').replace('T', ' ') : String(cell);
}

/** Text without what differs between programs that saved it. */
export function tidy(text: string): string {
  return text.normalize('NFC').replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').trim();
}

/** For numbers, codes and labels: also without full-width forms, and the invisible marks of pasted text. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** A header or label, as it is compared. */
export function foldLabel(text: string): string {
  return plain(text)
    .toLowerCase()
    .replace(/[\s_*:.()[\]【】/-]/g, '');
}

const FORMULA = /^[\s\0]*[=+\-@＝＋－＠]|^[\t\r\n\0]/;
const NUMBER = /^[($¥￥]?(\d[\d,]*(\.\d*)?|\.\d+)(e[+-]?\d+)?[%)]?$/i;
/** A number that a spreadsheet shows and saves as it was written. */
const SAFE_NUMBER = /^((0|[1-9]\d{0,10})|(0|[1-9]\d{0,4})\.\d{0,4}[1-9])$/;
const DATE =
  /^(\d{1,4}([-/: 年月日]{1,2}\d{1,4}){1,5}[月日]?|(\d{1,2}[- ]?)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[- ]?\d{0,4})$/i;

/** Whether a spreadsheet that opens a CSV file would take this for something other than the text it is. */
export function needsApostrophe(text: string): boolean {
  if (FORMULA.test(text)) return true;
  const bare = text.trim();
  return NUMBER.test(bare)
    ? !SAFE_NUMBER.test(text)
    : DATE.test(bare) && /[^\d ]/.test(bare) && /\d/.test(bare);
}

/** The text of a cell that says it is text: `'000731`, or `="000731"` as other programs write it. */
export function markedText(cell: Cell): string | undefined {
  if (typeof cell !== 'string') return undefined;
  const text = cell.trimStart();
  if (text.startsWith("'")) return text.slice(1);
  return /^="([^"]*)"\s*$/.exec(text)?.[1];
}

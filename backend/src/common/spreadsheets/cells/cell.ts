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
/** What a spreadsheet would take for a number or a date, and so might shorten or rewrite. */
const NUMBER_LIKE = /^\s*\(?[\d.][\d\s.,/:%)-]*(e[+-]?\d+)?$/i;
const SAFE_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** Whether a spreadsheet that opens a CSV file would take this for something other than the text it is. */
export function needsApostrophe(text: string): boolean {
  return FORMULA.test(text) || (NUMBER_LIKE.test(text) && !SAFE_NUMBER.test(text));
}

/** The text of a cell that says it is text: `'000731`, or `="000731"` as other programs write it. */
export function markedText(cell: Cell): string | undefined {
  if (typeof cell !== 'string') return undefined;
  const text = cell.trimStart();
  if (text.startsWith("'")) return text.slice(1);
  return /^="([^"]*)"\s*$/.exec(text)?.[1];
}

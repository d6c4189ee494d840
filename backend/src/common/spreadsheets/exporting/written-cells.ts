import type { SheetFormat } from '@app/contract';
import { needsApostrophe, tidy, Unreadable } from '../cells/cell';
import { text as prose } from '../cells/kinds';
import type { Column } from '../define-sheet';

function readsBack({ kind, aliases }: Column, text: string): boolean {
  if (aliases === undefined || kind.write !== prose.write) return true;
  const read = kind.read(text, 'utc') ?? '';
  return !(read instanceof Unreadable) && read === (kind === prose ? tidy(text) : text);
}

/**
 * An apostrophe marks text that would be taken for something else: by an import, or by a spreadsheet that opens a
 * CSV file. A workbook's text cell is never run as a formula.
 */
export function writtenCell(
  column: Column,
  value: unknown,
  format: SheetFormat,
  zone: string,
): string | number | null {
  if (value === null) return null;
  const written = column.kind.write(value as never, zone);
  if (written === '') return null;
  if (typeof written === 'number' || column.kind.layout !== 'text') return written;
  return (format === 'csv' && needsApostrophe(written)) || !readsBack(column, written)
    ? `'${written}`
    : written;
}

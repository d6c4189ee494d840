import { SHEET_LIMITS } from '@app/contract';
import { unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import type { Cell } from '../cells/cell';
import {
  fillMerged,
  mergesIn,
  paddedStyles,
  sheetAsShown,
  sheetFiles,
  withoutHiddenSheets,
  type Merge,
} from './as-shown';
import { FILE_PROBLEMS, FileProblem } from './file-problems';
import type { Row } from './header';

/** fflate gives a part no more room than the archive declares for it, so the declared sizes bound the memory. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const isRead = (name: string): boolean =>
    /^xl\/(?!pivotCache|drawings|externalLinks).*\.xml(\.rels)?$/.test(name);
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isRead(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > SHEET_LIMITS.unpackedBytes) throw new FileProblem(FILE_PROBLEMS.tooLarge);
  return unzipSync(bytes, { filter: ({ name }) => isRead(name) });
}

/** The workbook for the library to read, and the merged cells of each of its sheets. */
function prepared(bytes: Uint8Array): { archive: Buffer; merges: Merge[][] } {
  const parts = unpack(bytes);
  const xmlOf = (name: string): string => new TextDecoder().decode(parts[name]);
  const padded = paddedStyles(xmlOf('xl/styles.xml'));
  const workbook = withoutHiddenSheets(xmlOf('xl/workbook.xml'));
  parts['xl/workbook.xml'] &&= Buffer.from(workbook);
  const merges = sheetFiles(workbook, xmlOf('xl/_rels/workbook.xml.rels')).map((file) => {
    const name = `xl/worksheets/${file}`;
    if (!parts[name]) return [];
    const sheet = xmlOf(name);
    if (!/worksheet>\s*$/.test(sheet.slice(-100))) throw new Error(`${name} is cut short`);
    parts[name] = Buffer.from(sheetAsShown(sheet, padded));
    return mergesIn(sheet);
  });
  const { buffer, byteOffset, length } = zipSync(parts, { level: 0 });
  return { archive: Buffer.from(buffer, byteOffset, length), merges };
}

function cellOf(value: unknown): Cell | null {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return value as Cell | null;
  // A time is stored as a fraction of a day, which lands just beside the second.
  const time = new Date(Math.round(value.getTime() / 1000) * 1000);
  return Number.isNaN(time.getTime()) ? '########' : { moment: time.toISOString().slice(0, 19) };
}

/** The visible sheets of an xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  const { archive, merges } = prepared(bytes);
  return (await readExcelFile(archive, { trim: false })).map(({ sheet, data = [] }, index) => {
    const rows = data.map((row) => row.map(cellOf));
    fillMerged(rows, merges[index] ?? []);
    return { name: sheet, rows };
  });
}

import { clip, phrase, wording } from '@app/contract';
import { DateTime } from 'luxon';
import { AppError } from '../../errors';
import { textOf, Unreadable, type Cell } from '../cells/cell';
import type { Column } from '../define-sheet';
import type { Table } from '../files/read-table';
import type { ImportDescription } from './define-import';
import type { Findings } from './findings';
import type { ImportContext } from './import-plan';
import type { ImportReportDto } from './import.dto';
import { paced } from './paced';
import { columnsOf, rowsOf } from './read-rows';

export const NO_TABLE: Table = {
  columns: [],
  batches: [],
  size: 0,
  ignoredColumns: [],
  ignoredSheets: [],
  skippedRows: [],
};

const ROW = wording('第 {row} 行', 'Row {row}');

/** Shows how a cell was understood, so that a misreading can be seen before it is saved. */
function understood({ kind }: Column, cell: Cell | null | undefined, zone: string): string {
  const value = cell === null || cell === undefined ? undefined : kind.read(cell, zone);
  if (value === undefined) return '';
  if (value instanceof Unreadable) return textOf(cell);
  return String(
    kind.write(
      (kind.layout === 'moment' ? DateTime.fromISO(value as string, { zone }).toISO() : value) as never,
      zone,
    ),
  );
}

export async function reportOf(
  description: ImportDescription,
  table: Table,
  { counts, problems, problemCount, previewed }: Findings,
  { actor: { locale }, zone }: ImportContext,
): Promise<ImportReportDto> {
  const columns = columnsOf(description, table);
  // What is stored as `customer_id` comes from a column such as `customer_phone`.
  const headerOf = (field: string | null): string | undefined => {
    const referred = /^(.+)_ids?$/.exec(field ?? '')?.[1];
    return table.columns.find((column) =>
      referred ? column.field.startsWith(referred) : column.field === field,
    )?.header;
  };
  const labelOf = (field: string | null): string | undefined =>
    description.sheet.imported.find((column) => column.field === field)?.label[locale];

  const headers: (string | null)[] = table.columns.map(({ header }) => header);
  const preview: ImportReportDto['preview'] = [];
  await paced(rowsOf(table), ({ number, cells }) => {
    const { outcome, changed = [] } = previewed.get(number) ?? {};
    if (!outcome) return;
    preview.push({
      row: number,
      outcome,
      cells: columns.map((column, place) => clip(understood(column, cells[place], zone), 100)),
      changed: changed.flatMap((field) => headerOf(field) ?? []),
    });
  });
  return {
    ...counts,
    errors: problems
      .map(({ row, field, problem }) => ({
        row,
        column: headerOf(field) ?? labelOf(field) ?? null,
        message: problem[locale],
      }))
      .sort(
        (first, second) =>
          (first.row ?? 0) - (second.row ?? 0) ||
          headers.indexOf(first.column) - headers.indexOf(second.column),
      ),
    error_count: problemCount,
    columns: table.columns.map(({ header }) => header),
    ignored_columns: table.ignoredColumns,
    ignored_sheets: table.ignoredSheets,
    skipped_rows: table.skippedRows,
    preview,
  };
}

/** The usual error reply, with the report's members beside its own. */
export function refusalOf(report: ImportReportDto, { actor: { locale } }: ImportContext): AppError {
  const { row, column, message } = report.errors[0] ?? {};
  const place = [row && phrase(ROW, locale, { row }), column].filter(Boolean).join(' · ');
  return new AppError('import.refused', {
    values: { count: report.error_count, first: [place, message].filter(Boolean).join(': ') },
    extra: { ...report },
  });
}

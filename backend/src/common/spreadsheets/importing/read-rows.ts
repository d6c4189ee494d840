import { LOCALES, wording } from '@app/contract';
import { checkInput } from '../../fields';
import { foldLabel, Unreadable } from '../cells/cell';
import type { Column } from '../define-sheet';
import type { Headings } from '../files/header';
import type { Table, TableRequest, TableRow } from '../files/read-table';
import type { ImportDescription, ImportRow } from './define-import';
import type { Findings } from './findings';
import { paced } from './paced';

const SHIFTED = wording(
  '这一行的单元格比表头多，各列可能已错位。含有逗号等分隔符的内容须加引号。',
  'This row has more cells than the header, so they may be out of place. Quote values that contain the separator.',
);

export function tableRequest(
  { sheet: { imported }, needed }: ImportDescription,
  bytes: Uint8Array,
): TableRequest {
  const headings: Headings = imported.flatMap(({ field, label, aliases = '' }) =>
    [...LOCALES.map((locale) => label[locale]), field, ...aliases.split(' ').filter(Boolean)].map(
      (name): Headings[number] => [foldLabel(name), field],
    ),
  );
  const labels = needed.map((group) =>
    imported.filter(({ field }) => group.includes(field)).map(({ label }) => label),
  );
  const names = wording(
    labels.map((group) => group.map((label) => label['zh-hans']).join('或')).join('；'),
    labels.map((group) => group.map((label) => label.en).join(' or ')).join('; '),
  );
  return { bytes, headings, needed: { groups: needed, names } };
}

export function columnsOf({ sheet }: ImportDescription, table: Pick<Table, 'columns'>): Column[] {
  return table.columns.flatMap(({ field }) => sheet.imported.filter((column) => column.field === field));
}

export function* rowsOf(table: Pick<Table, 'batches'>): Iterable<TableRow> {
  for (const batch of table.batches) yield* JSON.parse(batch) as TableRow[];
}

/** The rows whose cells can all be read, and pass the form's rules. The others go into the findings. */
export async function readRows<Fields>(
  description: ImportDescription,
  table: Table,
  { zone, findings, onPause }: { zone: string; findings: Findings; onPause: (done: number) => void },
): Promise<ImportRow<Fields>[]> {
  const columns = columnsOf(description, table);
  const rows: ImportRow<Fields>[] = [];
  const read = ({ number, cells, isShifted }: TableRow): void => {
    if (isShifted) return findings.refuse(number, null, SHIFTED);
    const problemsBefore = findings.problemCount;
    const fields: Record<string, unknown> = {};
    columns.forEach(({ field, kind }, place) => {
      const cell = cells[place] ?? undefined;
      const value = cell === undefined ? cell : kind.read(cell, zone);
      if (value instanceof Unreadable) findings.refuse(number, field, value.problem);
      else if (value !== undefined) fields[field] = value;
    });
    const { value, problems = {} } = checkInput(description.rules, fields);
    for (const [field, problem] of Object.entries(problems)) findings.refuse(number, field, problem);
    if (findings.problemCount > problemsBefore) return;
    for (const field of Object.keys(fields)) fields[field] = (value as typeof fields)[field] ?? fields[field];
    rows.push({ number, fields: fields as Partial<Fields> });
  };
  await paced(rowsOf(table), read, onPause);
  return rows;
}

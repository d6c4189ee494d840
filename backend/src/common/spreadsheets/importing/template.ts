import { wording, type Locale, type SheetFormat } from '@app/contract';
import { Download } from '../exporting/download';
import { csvText } from '../exporting/exporter';
import type { ImportDescription } from './define-import';

const TEXT = {
  name: wording('导入模板', ' import template'),
  notes: wording('填写说明', 'Notes'),
  headers: [
    wording('列名', 'Column'),
    wording('新记录必填', 'Needed for a new record'),
    wording('说明', 'What to enter'),
  ],
  yes: wording('是', 'Yes'),
};

/** A file with the import's headers and no rows. A workbook explains the columns on a second sheet. */
export async function templateOf(
  { sheet: { title, imported }, required }: ImportDescription,
  format: SheetFormat,
  locale: Locale,
): Promise<Download> {
  const name = title[locale] + TEXT.name[locale];
  const columns = imported.map(({ label, kind }) => ({ header: label[locale], layout: kind.layout }));
  if (format === 'csv')
    return new Download(name, format, [
      Buffer.from(csvText([columns.map(({ header }) => header)], { isFirst: true })),
    ]);

  const notes = imported.map(({ field, label, kind, note = kind.hint }) => [
    label[locale],
    required.includes(field) ? TEXT.yes[locale] : null,
    note?.[locale] ?? null,
  ]);
  // It is too small to need a thread, where it would wait behind other people's files.
  const { writeWorkbook } = await import('../files/write-workbook');
  const workbook = await writeWorkbook([
    { name: title[locale], columns, batches: [] },
    {
      name: TEXT.notes[locale],
      columns: TEXT.headers.map((header) => ({ header: header[locale], layout: 'text' })),
      batches: [JSON.stringify(notes)],
    },
  ]);
  return new Download(name, format, [workbook]);
}

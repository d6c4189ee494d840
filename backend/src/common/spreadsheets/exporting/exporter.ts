import { DEFAULT_LOCALE, SHEET_LIMITS, type SheetFormat } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import { DateTime } from 'luxon';
import { Config } from '../../../config';
import type { StaffActor } from '../../access';
import { AppError } from '../../errors';
import { Reader, type ListQuery } from '../../listing';
import { Database } from '../../records';
import { atMost } from '../at-most';
import type { Sheet } from '../define-sheet';
import type { WrittenRow } from '../files/write-workbook';
import { writeWorkbookInThread } from '../in-thread';
import { Download } from './download';
import { writtenCell } from './written-cells';

type Batches = AsyncIterable<WrittenRow[]>;

/** In characters. Rows of long descriptions reach it before the limit on rows. */
const MAX_WORKBOOK_TEXT = 100_000_000;

/** Excel needs the byte order mark to read UTF-8. Programs that split at semicolons or tabs must not split a cell. */
export function csvText(rows: WrittenRow[], { isFirst = false } = {}): string {
  return stringify(rows, { bom: isFirst, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

async function* cellsOf(
  { sheet: { exported }, format }: ExportRequest,
  batches: AsyncIterable<Record<string, unknown>[]>,
  zone: string,
): Batches {
  for await (const rows of batches)
    yield rows.map((row) => exported.map((column) => writtenCell(column, row[column.field], format, zone)));
}

async function* asCsv(sheet: Sheet, batches: Batches): AsyncIterable<string> {
  yield csvText([sheet.exported.map(({ label }) => label[DEFAULT_LOCALE])], { isFirst: true });
  for await (const rows of batches) yield csvText(rows);
}

async function asWorkbook(sheet: Sheet, batches: Batches, total: number): Promise<Uint8Array> {
  const tooLarge = new AppError('export.too_large', { values: { max: SHEET_LIMITS.rows } });
  if (total > SHEET_LIMITS.rows) throw tooLarge;
  const texts: string[] = [];
  let length = 0;
  for await (const rows of batches) {
    const text = JSON.stringify(rows);
    texts.push(text);
    if ((length += text.length) > MAX_WORKBOOK_TEXT) throw tooLarge;
  }
  const columns = sheet.exported.map(({ label, kind }) => ({
    header: label[DEFAULT_LOCALE],
    layout: kind.layout,
  }));
  return writeWorkbookInThread([{ name: sheet.title[DEFAULT_LOCALE], columns, batches: texts }]);
}

export interface ExportRequest {
  actor: StaffActor;
  sheet: Sheet;
  query: ListQuery;
  format: SheetFormat;
}

@Injectable()
export class Exporter {
  private readonly withRoom = atMost(4);

  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly config: Config,
  ) {}

  /** Every row that the filters admit, in Chinese whatever the caller's language. */
  async export(request: ExportRequest): Promise<Download> {
    const { actor, sheet, query, format } = request;
    const { total, batches } = await this.reader.all(sheet.list, { ...query, locale: DEFAULT_LOCALE });
    const cells = cellsOf(request, batches, this.config.timeZone);
    const pieces =
      format === 'csv' ? asCsv(sheet, cells) : [await this.withRoom(() => asWorkbook(sheet, cells, total))];
    const filters = Object.keys(query.filters).length > 0 && { filters: { new: query.filters } };
    const changes = { format: { new: format }, rows: { new: total }, ...filters };
    await this.db.transaction(actor, (tx) =>
      tx.audit({ action: 'export', resource: sheet.resource, changes }),
    );
    const time = DateTime.fromJSDate(this.db.now, { zone: this.config.timeZone }).toFormat('yyyyMMdd-HHmm');
    return new Download(`${sheet.title[DEFAULT_LOCALE]}-${time}`, format, pieces);
  }
}

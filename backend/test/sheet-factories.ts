import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { bodyOf, type Client } from './client';

type Rows = unknown[][];

/** Rows become CSV. */
export function upload(client: Client, resource: string, file: Rows | string | Buffer, fields: object = {}) {
  const bytes = Array.isArray(file) ? Buffer.from(stringify(file)) : Buffer.from(file);
  return client
    .post(`/${resource}/import/`)
    .field(fields as Record<string, string>)
    .attach('file', bytes, { filename: '数据.csv' });
}

/** The counts of an import that must succeed: created, updated, unchanged. */
export async function imported(...call: Parameters<typeof upload>) {
  const { created, updated, unchanged } = await bodyOf(upload(...call));
  return [created, updated, unchanged];
}

/** The errors of an import that must be refused, each as row, column and message. */
export async function refused(client: Client, resource: string, file: Rows | string | Buffer) {
  const { errors } = await bodyOf(upload(client.with({ 'Accept-Language': 'en' }), resource, file), 400);
  return errors.map(({ row, column, message }) => [row, column, message]);
}

export function exported(client: Client, resource: string, query: object): Promise<Buffer> {
  return bodyOf(client.get(`/${resource}/export/`, query).responseType('blob'));
}

/** A CSV export's rows, by header. */
export async function exportedRows(client: Client, resource: string, query: object = {}) {
  const file = await exported(client, resource, { ...query, format: 'csv' });
  return parse<Record<string, string>>(file, { bom: true, columns: true });
}

export function workbook(sheets: Record<string, Rows>): Promise<Buffer> {
  const all = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'yyyy/m/d h:mm' }));
  return writeExcelFile(all as never).toBuffer();
}

/** A workbook with one part's XML edited, for what the writer cannot express. */
export function edited(file: Buffer, part: string, edit: (xml: string) => string) {
  const parts = unzipSync(file);
  return Buffer.from(zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) }));
}

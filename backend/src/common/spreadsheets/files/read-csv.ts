import { SHEET_LIMITS } from '@app/contract';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { detect } from 'jschardet';
import { FILE_PROBLEMS, FileProblem } from './file-problems';
import { findHeader, HEADER_ROWS, isFilled, type Headings, type Row } from './header';

/** A sheet ends here, so Excel saves no more, even of empty rows. */
const MAX_LINES = 2 ** 20;

const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** The separator under which the top rows show the best header. */
function delimiterOf(text: Buffer, headings: Headings): string {
  let best = { delimiter: ',', fields: 0 };
  for (const delimiter of [',', ';', '\t']) {
    const top = parse(text.subarray(0, 2 ** 18), {
      ...OPTIONS,
      delimiter,
      to: HEADER_ROWS,
      skip_records_with_error: true,
    });
    const fields = findHeader(top, headings).fields.size;
    if (fields > best.fields) best = { delimiter, fields };
  }
  return best.delimiter;
}

/** Empty rows are kept, so that rows are numbered as a spreadsheet shows them. */
export function readCsv(bytes: Uint8Array, headings: Headings): Row[] {
  const text = Buffer.from(
    legacyHookDecode(bytes, detect(bytes, { detectEncodings: ['UTF-8', 'GB18030'] }).encoding ?? undefined),
  );
  const rows: Row[] = [];
  let filled = 0;
  const keep = (row: string[]): null => {
    const width = row.findLastIndex(isFilled) + 1;
    if (width > SHEET_LIMITS.columns)
      throw new FileProblem(FILE_PROBLEMS.tooManyColumns, {}, rows.length + 1);
    if (width > 0) filled += 1;
    if (
      rows.push(row.slice(0, SHEET_LIMITS.columns)) > MAX_LINES ||
      filled > SHEET_LIMITS.rows + 2 * HEADER_ROWS
    )
      throw new FileProblem(FILE_PROBLEMS.tooManyRows);
    return null;
  };
  try {
    parse(text, { ...OPTIONS, delimiter: delimiterOf(text, headings), on_record: keep });
  } catch (error) {
    const isOpen = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw isOpen ? new FileProblem(FILE_PROBLEMS.openQuote, {}, rows.length + 1) : error;
  }
  return rows;
}

import { phrase, SHEET_LIMITS, wording, type Wording, type WordingValues } from '@app/contract';

export const FILE_PROBLEMS = {
  empty: wording('文件是空的。', 'The file is empty.'),
  oldOrLocked: wording(
    '这是旧版 .xls 文件，或设置了密码。请另存为不带密码的 .xlsx 或 CSV。',
    'This is an old .xls file, or has a password. Save it as .xlsx without a password, or as CSV.',
  ),
  unreadable: wording(
    '无法读取该文件，它可能已损坏，或不是 xlsx 或 CSV 表格（{cause}）。',
    'The file cannot be read. It may be damaged, or be neither xlsx nor CSV ({cause}).',
  ),
  openQuote: wording('这一行的引号没有闭合。', 'A quotation mark that opens in this row is never closed.'),
  tooManyRows: wording(
    `一次最多导入 ${SHEET_LIMITS.rows} 行，请拆分文件。`,
    `An import takes at most ${SHEET_LIMITS.rows} rows. Split the file.`,
  ),
  tooManyColumns: wording(
    `表格最多可有 ${SHEET_LIMITS.columns} 列，请删去多余的列。`,
    `A table may have at most ${SHEET_LIMITS.columns} columns. Delete those that are not needed.`,
  ),
  tooLarge: wording(
    `文件解压后过大（上限 ${SHEET_LIMITS.unpackedBytes / 2 ** 20} MiB）。请拆分文件，或另存为 CSV。`,
    `The file is too large once unpacked (the limit is ${SHEET_LIMITS.unpackedBytes / 2 ** 20} MiB). Split it, or save it as CSV.`,
  ),
  noHeader: wording(
    '没有找到表头。前 {rows} 行中须有一行是列名，且包含：{needed}。可下载模板对照。',
    'No header was found. One of the first {rows} rows must name the columns, among them: {needed}. See the template.',
  ),
  repeatedColumn: wording(
    '“{first}”和“{second}”两列含义相同，请只保留一列。',
    'The columns “{first}” and “{second}” mean the same. Keep one of them.',
  ),
};

/** A fault of the file as a whole, which ends the reading. */
export class FileProblem extends Error {
  readonly problem: Wording;

  constructor(
    text: Wording,
    values: WordingValues = {},
    readonly row: number | null = null,
  ) {
    super(phrase(text, 'en', values));
    this.problem = wording(phrase(text, 'zh-hans', values), this.message);
  }
}

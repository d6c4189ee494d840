import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { wording } from './locales';

const MIB = 1024 * 1024;

export const SHEET_LIMITS = {
  /** Of an import, and of an export as xlsx. CSV exports have no limit. */
  rows: 100_000,
  columns: 200,
  bytes: 50 * MIB,
  unpackedBytes: 256 * MIB,
  /** Further errors are counted, but not listed. */
  errors: 500,
} as const;

export const SHEET_FORMAT = defineEnum('SheetFormat', {
  xlsx: wording('Excel 工作簿（.xlsx）', 'Excel workbook (.xlsx)'),
  csv: wording('CSV 文本（.csv）', 'CSV text (.csv)'),
});
export type SheetFormat = ValueOf<typeof SHEET_FORMAT>;

export const ROW_OUTCOME = defineEnum('RowOutcome', {
  created: wording('新增', 'New'),
  updated: wording('更新', 'Changed'),
  unchanged: wording('不变', 'Unchanged'),
  refused: wording('有误', 'Faulty'),
});
export type RowOutcome = ValueOf<typeof ROW_OUTCOME>;

export const IMPORT_STAGE = defineEnum('ImportStage', {
  reading: wording('正在读取文件', 'Reading the file'),
  checking: wording('正在检查各行', 'Checking the rows'),
  matching: wording('正在比对已有记录', 'Comparing with stored records'),
  saving: wording('正在保存', 'Saving'),
});
export type ImportStage = ValueOf<typeof IMPORT_STAGE>;

/** An import that is asked for this type answers a line at a time: its progress, and last its usual reply. */
export const JSON_LINES = 'application/x-ndjson';

export interface ImportProgress {
  stage: ImportStage;
  done: number;
  total: number;
}

export const SPREADSHEET_ERRORS = {
  'import.refused': defineError(
    400,
    '文件中有 {count} 处错误，没有导入任何内容。{first}',
    'Nothing was imported. Errors in the file: {count}. {first}',
  ),
  'import.may_not_change': defineError(
    403,
    '文件的第 {row} 行等会修改已有记录，而您只有新建的权限。',
    'The file would change stored records, first in row {row}, and you may only add them.',
  ),
  'import.crossed': defineError(
    409,
    '导入期间这些记录不断被他人修改，没有导入任何内容。请稍后重试。',
    'Others kept changing these records during the import, so nothing was imported. Try again shortly.',
  ),
  'export.too_large': defineError(
    413,
    '内容超出 xlsx 导出的上限（{max} 行）。请导出为 CSV，或缩小筛选范围。',
    'This is more than an xlsx export takes ({max} rows). Export as CSV, or narrow the filters.',
  ),
};

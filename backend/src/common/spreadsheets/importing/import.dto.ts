import { ROW_OUTCOME, SHEET_LIMITS, type RowOutcome } from '@app/contract';
import { ApiProperty } from '@nestjs/swagger';
import { BooleanField, EnumField, Shown } from '../../fields';

export class ImportOptionsDto {
  @BooleanField({ optional: true, description: 'Checks the file and answers as usual, but saves nothing.' })
  dry_run?: boolean;
}

export class ImportBodyDto extends ImportOptionsDto {
  @ApiProperty({ type: 'string', format: 'binary', description: 'An xlsx or CSV file.' })
  file: unknown;
}

class ImportErrorDto {
  @Shown('integer', {
    nullable: true,
    description: 'As a spreadsheet numbers it. Null for the file as a whole.',
    example: 7,
  })
  row: number | null;

  @Shown('string', { nullable: true, description: 'The header, as the file spells it.', example: '手机号' })
  column: string | null;

  @Shown('string', { example: '该字段是必填项。' })
  message: string;
}

class PreviewRowDto {
  @Shown('integer', { example: 2 })
  row: number;

  @EnumField(ROW_OUTCOME)
  outcome: RowOutcome;

  @Shown(['string'], {
    description: 'One for each of `columns`, as it was understood. Long text is cut short.',
  })
  cells: string[];

  @Shown(['string'], { description: 'The columns in which a stored record changes.' })
  changed: string[];
}

export class ImportReportDto {
  @Shown('integer', { description: 'With errors or in a dry run, the three counts say what would happen.' })
  created: number;

  @Shown('integer')
  updated: number;

  @Shown('integer')
  unchanged: number;

  @Shown([ImportErrorDto], { description: `At most ${SHEET_LIMITS.errors}. With any, nothing was saved.` })
  errors: ImportErrorDto[];

  @Shown('integer', { description: 'All errors, listed or not.' })
  error_count: number;

  @Shown(['string'], { description: 'The headers that were recognised.' })
  columns: string[];

  @Shown(['string'], { description: 'The other headers. A column without one is named by its letter.' })
  ignored_columns: string[];

  @Shown(['string'], { description: 'The workbook’s other sheets that hold anything.' })
  ignored_sheets: string[];

  @Shown(['integer'], {
    description: 'Repeated headers, a last row of totals, and rows with only ignored columns.',
  })
  skipped_rows: number[];

  @Shown([PreviewRowDto], {
    description: 'The rows with listed errors, and the first few of each other outcome.',
  })
  preview: PreviewRowDto[];
}

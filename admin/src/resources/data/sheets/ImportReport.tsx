import { ROW_OUTCOME } from '@app/contract';
import { Alert, Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ImportReportDto } from '../../../api/generated';
import { locale } from '../../../i18n/locale';
import { PreviewTable } from './PreviewTable';
import { text } from './text';

const COUNTED = ['created', 'updated', 'unchanged'] as const;
const NAMES_SHOWN = 30;

function Verdict({ report, isDone }: { report: ImportReportDto; isDone: boolean }): ReactElement {
  const { errors, error_count, preview, created, updated } = report;
  if (isDone) return <Alert severity="success">{text.done}</Alert>;
  if (error_count === 0)
    return created + updated > 0 ? (
      <Alert severity="success">{text.ready}</Alert>
    ) : (
      <Alert severity="info">{text.nothing}</Alert>
    );
  const [first] = errors;
  return (
    <Alert severity="error">
      {preview.length === 0 && first
        ? [first.row && text.rowNumber({ row: first.row }), first.message].filter(Boolean).join(' · ')
        : text.errors({ n: error_count.toLocaleString() })}{' '}
      {error_count > errors.length && text.listed({ n: errors.length })}
    </Alert>
  );
}

export function ImportReport({ report, isDone }: { report: ImportReportDto; isDone: boolean }): ReactElement {
  const omissions = (
    [
      [text.ignoredColumns, report.ignored_columns],
      [text.ignoredSheets, report.ignored_sheets],
      [text.skippedRows, report.skipped_rows],
    ] as const
  ).flatMap(([say, names]) =>
    names.length > 0
      ? say({ names: names.slice(0, NAMES_SHOWN).join(text.comma) + (names.length > NAMES_SHOWN ? '…' : '') })
      : [],
  );
  const isFaulty = report.error_count > 0;
  // With errors to correct, the rows that are fine would only be in the way.
  const rows = report.preview.filter(({ outcome }) => !isFaulty || outcome === 'refused');

  return (
    <>
      <Verdict report={report} isDone={isDone} />
      {!isDone && omissions.length > 0 && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          {omissions.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </Alert>
      )}
      {!isFaulty && (
        <Box component="dl" sx={{ display: 'flex', gap: 5, m: 0, px: 0.5 }}>
          {COUNTED.map((outcome) => (
            <div key={outcome}>
              <Typography component="dt" variant="caption" color="textSecondary">
                {ROW_OUTCOME.label(outcome, locale)}
              </Typography>
              <Typography component="dd" sx={{ fontSize: 22, fontWeight: 600, lineHeight: 1.2 }}>
                {report[outcome].toLocaleString()}
              </Typography>
            </div>
          ))}
        </Box>
      )}
      {!isDone && rows.length > 0 && (
        <PreviewTable columns={report.columns} rows={rows} errors={report.errors} />
      )}
      {!isDone && !isFaulty && rows.length < report.created + report.updated + report.unchanged && (
        <Typography variant="caption" color="textSecondary">
          {text.sample}
        </Typography>
      )}
    </>
  );
}

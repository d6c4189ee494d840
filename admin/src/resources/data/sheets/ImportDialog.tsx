import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  LinearProgress,
  Typography,
} from '@mui/material';
import { useRef, type DragEvent, type ReactElement } from 'react';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { ImportReport } from './ImportReport';
import { ImportStart } from './ImportStart';
import type { ImportTarget } from './sheets';
import { text } from './text';
import { useImport, type Progress } from './use-import';

function ProgressBar({ label, detail, share }: Progress): ReactElement {
  return (
    <Box sx={{ py: 6 }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', mb: 1 }}>
        <Typography role="status">{label}</Typography>
        <Typography color="textSecondary">{detail}</Typography>
      </Box>
      {/* The key starts each stage's bar afresh, where it would slide back. */}
      <LinearProgress
        key={label}
        aria-label={label}
        variant={share === undefined ? 'indeterminate' : 'determinate'}
        value={share && share * 100}
      />
    </Box>
  );
}

export default function ImportDialog({
  target,
  onClose,
}: {
  target: ImportTarget;
  onClose: () => void;
}): ReactElement {
  const { file, progress, report, isReal, failure, choose, confirm } = useImport(target);
  const input = useRef<HTMLInputElement>(null);
  const pick = (): void => input.current?.click();
  const isSaving = Boolean(progress && isReal);
  const isFaulty = Boolean(report?.error_count);
  const isDone = Boolean(report && isReal && !isFaulty);
  const toSave = report && !isReal && !isFaulty ? report.created + report.updated : 0;
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    const [dropped] = event.dataTransfer.files;
    if (dropped && !progress) choose(dropped);
  };

  return (
    <Dialog
      open
      fullWidth
      maxWidth={report?.preview.length && !isDone ? 'lg' : 'sm'}
      fullScreen={useIsPhone()}
      onClose={(_, reason) => reason === 'escapeKeyDown' && !isSaving && onClose()}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <DialogTitle sx={{ pb: 1.5, overflowWrap: 'anywhere' }}>
        {target.title}
        {file && (
          <Typography component="span" color="textSecondary" sx={{ ml: 1.5 }}>
            {file.name}
          </Typography>
        )}
      </DialogTitle>
      <DialogContent sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, pb: 0.5 }}>
        <input
          ref={input}
          hidden
          type="file"
          accept=".xlsx,.csv,.tsv,.txt"
          onChange={({ target: field }) => {
            if (field.files?.[0]) choose(field.files[0]);
            // Or the same file, once corrected, could not be chosen again.
            field.value = '';
          }}
        />
        {failure && <Alert severity="error">{failure}</Alert>}
        {progress && <ProgressBar {...progress} />}
        {report && <ImportReport report={report} isDone={isDone} />}
        {!progress && !report && <ImportStart target={target} onPick={pick} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose} disabled={isSaving} variant={isDone ? 'contained' : 'text'}>
          {toSave > 0 || progress ? common.cancel : common.close}
        </Button>
        {report && !isDone && (
          <Button variant={isFaulty ? 'contained' : 'outlined'} onClick={pick}>
            {isFaulty ? text.corrected : text.another}
          </Button>
        )}
        {toSave > 0 && (
          <Button variant="contained" onClick={confirm}>
            {text.confirm({ n: toSave.toLocaleString() })}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

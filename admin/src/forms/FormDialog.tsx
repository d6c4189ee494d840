import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  type ButtonProps,
} from '@mui/material';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { DialogButton } from '../components/DialogButton';
import { useIsPhone } from '../hooks/use-is-phone';
import { common } from '../i18n/common';
import { ApiForm, FormProblem, SubmitButton, type ApiFormProps } from './ApiForm';

export interface FormDialogProps<Values extends FieldValues> extends Omit<
  ApiFormProps<Values>,
  'guard' | 'style'
> {
  title: string;
  hint?: string;
  submitLabel?: string;
  onClose: () => void;
}

/** A form over the page, open for as long as it is rendered. A stray click outside does not close it. */
export function FormDialog<Values extends FieldValues>({
  title,
  hint,
  submitLabel,
  onClose,
  onSubmit,
  children,
  ...form
}: FormDialogProps<Values>): ReactElement {
  return (
    <Dialog
      open
      fullWidth
      fullScreen={useIsPhone()}
      onClose={(_, reason) => reason === 'escapeKeyDown' && onClose()}
      onClick={(event) => event.stopPropagation()}
    >
      <ApiForm<Values>
        {...form}
        onSubmit={(...sent) => onSubmit(...sent).then(onClose)}
        style={{ display: 'contents' }}
      >
        <DialogTitle sx={{ pb: 0.5 }}>{title}</DialogTitle>
        <DialogContent sx={{ '&&': { py: 1.5 } }}>
          {hint && <DialogContentText sx={{ mt: -1, mb: 2.5 }}>{hint}</DialogContentText>}
          {children}
          <FormProblem />
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{common.cancel}</Button>
          <SubmitButton>{submitLabel}</SubmitButton>
        </DialogActions>
      </ApiForm>
    </Dialog>
  );
}

interface FormButtonProps<Values extends FieldValues> extends Omit<
  FormDialogProps<Values>,
  'onClose' | 'title'
> {
  label: string;
  title?: string;
  button?: Omit<ButtonProps, 'children'>;
}

/** A button that opens a `FormDialog`. */
export function FormButton<Values extends FieldValues>({
  label,
  title = label,
  button,
  ...dialog
}: FormButtonProps<Values>): ReactElement {
  return (
    <DialogButton label={label} {...button}>
      {(close) => <FormDialog<Values> {...dialog} title={title} onClose={close} />}
    </DialogButton>
  );
}

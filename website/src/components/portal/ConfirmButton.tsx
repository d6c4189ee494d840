import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { Form } from '../Form';

interface Props {
  label: string;
  question: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
}

export function ConfirmButton({ label, question, confirmLabel, onConfirm }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const form = useForm();
  const close = (): void => {
    setOpen(false);
    form.clearErrors();
  };
  return (
    <>
      <Button variant="outline" size="small" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} onClose={close}>
          <Form form={form} submitLabel={confirmLabel} onSubmit={() => onConfirm().then(close)}>
            <p className="text-muted">{question}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

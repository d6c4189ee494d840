import Add from '@mui/icons-material/Add';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useDataProvider, type RaRecord } from 'react-admin';
import type { OrderDto } from '../../../api/generated';
import { ConfirmButton } from '../../../components/ConfirmButton';
import { DialogButton } from '../../../components/DialogButton';
import { EditDialog } from '../../../forms/EditDialog';
import { FormDialog } from '../../../forms/FormDialog';
import { withoutEmpty } from '../../../forms/without-empty';
import { common } from '../../../i18n/common';
import { can } from '../../../providers/session';
import type { EntryKind } from './entry-kinds';
import { entryText } from './text';

export const QUIET = {
  variant: 'text',
  size: 'small',
  sx: { color: 'text.secondary', fontSize: 12, fontWeight: 400, my: -0.5 },
} as const;

export function AddEntryButton({ kind, order }: { kind: EntryKind; order: OrderDto }): ReactNode {
  const dataProvider = useDataProvider();
  const title = entryText.addTitle({ noun: kind.noun.toLowerCase() });
  if (!can(`aftersales.add_${kind.subject}`)) return null;
  return (
    <DialogButton label={kind.noun} aria-label={title} size="small" startIcon={<Add />}>
      {(close) => (
        <FormDialog
          title={title}
          draft={`order.${order.id}.${kind.resource}`}
          defaultValues={kind.defaults?.(order)}
          onSubmit={(values) =>
            dataProvider.create(kind.resource, {
              data: { ...withoutEmpty(values), after_sales_order: order.id },
            })
          }
          done={common.saved}
          onClose={close}
        >
          <kind.Inputs />
        </FormDialog>
      )}
    </DialogButton>
  );
}

export function DeleteEntryButton({ action }: { action: () => Promise<unknown> }): ReactElement {
  return (
    <ConfirmButton
      {...QUIET}
      label={common.delete}
      title={entryText.deleteTitle}
      consequence={entryText.deleteConsequence}
      action={action}
      done={common.deleted}
    />
  );
}

export function EntryActions({ kind, entry }: { kind: EntryKind; entry: RaRecord }): ReactElement {
  const dataProvider = useDataProvider();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center' }}>
      {can(`aftersales.change_${kind.subject}`) && (
        <DialogButton {...QUIET} label={common.edit}>
          {(close) => (
            <EditDialog title={kind.noun} resource={kind.resource} record={entry} onClose={close}>
              <kind.Inputs />
            </EditDialog>
          )}
        </DialogButton>
      )}
      {can(`aftersales.delete_${kind.subject}`) && !entry.is_signed && (
        <DeleteEntryButton action={() => dataProvider.delete(kind.resource, { id: entry.id })} />
      )}
    </Box>
  );
}

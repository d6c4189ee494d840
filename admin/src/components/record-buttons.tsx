import Add from '@mui/icons-material/Add';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useCanAccess, useDataProvider } from 'react-admin';
import { Link, useNavigate } from 'react-router-dom';
import { common } from '../i18n/common';
import { defineText } from '../i18n/text';
import { ConfirmButton } from './ConfirmButton';

const text = defineText({
  title: ['删除这条记录？', 'Delete this record?'],
  consequence: ['删除后无法恢复。', 'This cannot be undone.'],
});

interface RecordButtonProps {
  resource: string;
  id: number | string;
}

interface NewButtonProps {
  resource: string;
  label?: string;
  /** Values that the form starts with. */
  record?: object;
  /** For a panel's heading. */
  small?: boolean;
}

/** Like the two below, it is hidden from those who may not use it. */
export function NewButton({ resource, label = common.create, record, small }: NewButtonProps): ReactNode {
  const { canAccess } = useCanAccess({ resource, action: 'create' });
  if (!canAccess) return null;
  return (
    <Button
      component={Link}
      to={`/${resource}/create`}
      state={{ record }}
      variant={small ? 'text' : 'contained'}
      size={small ? 'small' : 'medium'}
      startIcon={<Add />}
    >
      {label}
    </Button>
  );
}

export function EditRecordButton({ resource, id }: RecordButtonProps): ReactNode {
  const { canAccess } = useCanAccess({ resource, action: 'edit' });
  if (!canAccess) return null;
  return (
    <Button component={Link} to={`/${resource}/${id}`} variant="outlined" startIcon={<EditOutlined />}>
      {common.edit}
    </Button>
  );
}

interface DeleteRecordButtonProps extends RecordButtonProps {
  consequence?: string;
  /** For a row: stays on the page, where the record's own page would return to the list. */
  inline?: boolean;
}

export function DeleteRecordButton({
  resource,
  id,
  consequence = text.consequence,
  inline = false,
}: DeleteRecordButtonProps): ReactNode {
  const { canAccess } = useCanAccess({ resource, action: 'delete' });
  const dataProvider = useDataProvider();
  const navigate = useNavigate();
  if (!canAccess) return null;
  return (
    <ConfirmButton
      label={common.delete}
      title={text.title}
      consequence={consequence}
      action={() => dataProvider.delete(resource, { id })}
      done={common.deleted}
      refresh={inline}
      onSuccess={inline ? undefined : () => void navigate(`/${resource}`, { replace: true })}
      variant="text"
      color="error"
      size={inline ? 'small' : 'medium'}
    />
  );
}

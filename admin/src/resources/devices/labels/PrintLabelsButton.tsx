import QrCode2Outlined from '@mui/icons-material/QrCode2Outlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { listPath } from '../../../lib/paths';
import { can } from '../../../providers/session';
import { text } from './text';

/** Opens the labels of the devices that match a list filter. */
export function PrintLabelsButton({ filter, small }: { filter: object; small?: boolean }): ReactNode {
  if (!can('devices.change_device')) return null;
  return (
    <Button
      component={Link}
      to={listPath('device-labels', filter)}
      variant={small ? 'text' : 'outlined'}
      size={small ? 'small' : 'medium'}
      startIcon={<QrCode2Outlined />}
    >
      {text.print}
    </Button>
  );
}

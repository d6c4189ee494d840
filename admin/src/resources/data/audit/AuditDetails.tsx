import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import type { AuditEntryDto } from '../../../api/generated';
import { DialogButton } from '../../../components/DialogButton';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { businessTime } from '../../../lib/time';
import { ActionChip, authorOf, Subject } from './audit-fields';
import { text } from './text';
import { dotted } from '../../../lib/names';

function ChangeTable({ entry: { summary } }: { entry: AuditEntryDto }): ReactElement {
  const sides = (['old', 'new'] as const).filter((side) => summary.some((change) => change[side] !== null));
  return (
    <Table
      sx={{
        mt: 1.5,
        tableLayout: 'fixed',
        '& td, & th': { verticalAlign: 'top', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
      }}
    >
      <TableHead>
        <TableRow>
          <TableCell width="26%">{text.field}</TableCell>
          {sides.map((side) => (
            <TableCell key={side}>{sides.length > 1 ? text[side] : text.value}</TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {summary.map((change) => (
          <TableRow key={change.field}>
            <TableCell component="th" scope="row" sx={{ color: 'text.secondary' }}>
              {change.label}
            </TableCell>
            {sides.map((side) => (
              <TableCell key={side}>{change[side]}</TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

export function AuditDetails({ entry }: { entry: AuditEntryDto }): ReactElement {
  const { setFilters } = useListContext();
  const phone = useIsPhone();
  const { resource, record_id, username, ip } = entry;
  const author =
    username && username !== authorOf(entry) ? `${authorOf(entry)} (${username})` : authorOf(entry);

  return (
    <DialogButton label={text.details} variant="text" size="small">
      {(close) => (
        <Dialog open fullWidth fullScreen={phone} onClose={close}>
          <DialogTitle sx={{ pb: 0.5, overflowWrap: 'anywhere' }}>
            <Subject entry={entry} /> <ActionChip entry={entry} />
          </DialogTitle>
          <DialogContent tabIndex={0}>
            <Typography variant="body2" color="textSecondary">
              {dotted(businessTime(entry.created_at).toFormat('yyyy-MM-dd HH:mm:ss'), author, ip)}
            </Typography>
            {entry.summary.length > 0 && <ChangeTable entry={entry} />}
          </DialogContent>
          <DialogActions>
            {record_id !== null && (
              <Button
                onClick={() => {
                  close();
                  setFilters({ resource, record_id });
                }}
              >
                {text.history}
              </Button>
            )}
            <Button variant="outlined" onClick={close}>
              {common.close}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </DialogButton>
  );
}

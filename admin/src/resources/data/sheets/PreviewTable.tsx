import { ROW_OUTCOME } from '@app/contract';
import { Box, Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import type { ReactElement } from 'react';
import type { ImportErrorDto, PreviewRowDto } from '../../../api/generated';
import { EnumField } from '../../../components/EnumField';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { text } from './text';

const TONES = { created: 'success', updated: 'info', refused: 'danger' } as const;

const FRAME = {
  minHeight: 120,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  '& td, & th': { verticalAlign: 'top', whiteSpace: 'nowrap' },
  '& thead th': { bgcolor: 'background.default' },
  '& .value': { maxWidth: 280, overflow: 'hidden', textOverflow: 'ellipsis' },
  '& .changed': { bgcolor: '#e4eefc', fontWeight: 500 },
  '& .faulty': { bgcolor: '#fde6e3' },
  '& .message': { color: 'error.main', fontSize: 12, whiteSpace: 'normal', minWidth: 200, maxWidth: 340 },
} as const;

interface PreviewProps {
  columns: string[];
  rows: PreviewRowDto[];
  errors: ImportErrorDto[];
}

/** The file's rows as they were understood, with each error in its cell. */
export function PreviewTable({ columns, rows, errors }: PreviewProps): ReactElement {
  // On a phone most cells are out of sight, so the messages lead the row.
  const phone = useIsPhone();
  const isInCell = ({ column }: ImportErrorDto): boolean => !phone && columns.includes(column ?? '');

  // The faulty columns move up behind the first, or in a wide file they would be out of sight.
  const isEarly = (column: string): boolean =>
    column === columns[0] || errors.some((error) => error.column === column);
  const shown = [...columns.filter(isEarly), ...columns.filter((column) => !isEarly(column))];

  return (
    <TableContainer tabIndex={0} role="region" aria-label={text.preview} sx={FRAME}>
      <Table stickyHeader>
        <TableHead>
          <TableRow>
            {[text.row, text.outcome, ...shown].map((header, place) => (
              <TableCell key={place} width={place < 2 ? 1 : undefined}>
                {header}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(({ row, outcome, cells, changed }) => {
            const own = errors.filter((error) => error.row === row);
            return (
              <TableRow key={row}>
                <TableCell component="th" scope="row" sx={{ color: 'text.secondary' }}>
                  {row}
                </TableCell>
                <TableCell>
                  <EnumField of={ROW_OUTCOME} value={outcome} tones={TONES} />
                  {own
                    .filter((error) => !isInCell(error))
                    .map(({ column, message }, index) => (
                      <Box key={index} className="message" sx={{ mt: 0.5 }}>
                        {column && <strong>{column} </strong>}
                        {message}
                      </Box>
                    ))}
                </TableCell>
                {shown.map((column) => {
                  const place = columns.indexOf(column);
                  const faults = own.filter((error) => error.column === column);
                  const isChanged = changed.includes(column);
                  return (
                    <TableCell
                      key={place}
                      className={faults.length > 0 ? 'faulty' : isChanged ? 'changed' : undefined}
                      title={isChanged ? text.changed : undefined}
                    >
                      <div className="value">{cells[place]}</div>
                      {faults.filter(isInCell).map(({ message }) => (
                        <div key={message} className="message">
                          {message}
                        </div>
                      ))}
                    </TableCell>
                  );
                })}
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

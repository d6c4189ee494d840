import Add from '@mui/icons-material/Add';
import { Box, Button, Typography } from '@mui/material';
import type { ClipboardEvent, ReactElement } from 'react';
import { EditableList, type Part } from './EditableList';
import { PartInput } from './PartInput';
import { text } from './text';

export const EMPTY_ROW = { label: '', value: '' };

const ROW = { display: 'flex', alignItems: 'center', gap: 0.5, py: { xs: 2, md: 0.75 } };
const CELLS = {
  flex: 1,
  display: 'grid',
  gap: '12px 8px',
  gridTemplateColumns: { xs: '1fr', sm: '2fr 3fr', md: '2fr 3fr 2fr 3fr' },
};

/** A spreadsheet copies its cells with tabs between them, and a line for each row. */
function rowsIn(pasted: string): Part[] {
  return pasted
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => {
      const [label = '', value = '', label_en = '', value_en = ''] = line
        .split('\t')
        .map((cell) => cell.trim());
      return { label, value, label_en, value_en };
    });
}

export function SpecRows({
  rows,
  onChange,
}: {
  rows: Part[];
  onChange: (rows: Part[]) => void;
}): ReactElement {
  const paste = (event: ClipboardEvent, row: Part, index: number): void => {
    const pasted = event.clipboardData.getData('text/plain');
    if (!pasted.includes('\t')) return;
    event.preventDefault();
    const inUse = Object.values(row).some(Boolean);
    onChange(rows.toSpliced(index, 1, ...(inUse ? [row] : []), ...rowsIn(pasted)));
  };

  return (
    <>
      <EditableList
        parts={rows}
        onChange={onChange}
        nameOf={(_, index) => text.row({ n: index + 1 })}
        sx={ROW}
      >
        {(row, { index, change, handle, removeButton }) => (
          <>
            {handle}
            <Box sx={CELLS}>
              <PartInput
                part={row}
                change={change}
                field="label"
                label={text.rowLabel}
                onPaste={(event) => paste(event, row, index)}
              />
              <PartInput part={row} change={change} field="value" label={text.rowValue} />
              <PartInput part={row} change={change} field="label" label={text.rowLabel} english />
              <PartInput part={row} change={change} field="value" label={text.rowValue} english />
            </Box>
            {removeButton}
          </>
        )}
      </EditableList>
      <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', columnGap: 1, pl: 3.25 }}>
        <Button size="small" startIcon={<Add />} onClick={() => onChange([...rows, EMPTY_ROW])}>
          {text.addRow}
        </Button>
        <Typography variant="caption" color="textSecondary">
          {text.pasteHint}
        </Typography>
      </Box>
    </>
  );
}

import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { Sortable, SortableItem } from '../../components/Sortable';
import { text } from './text';

const CARD = { border: 1, borderColor: 'divider', borderRadius: 1, mb: 1.5, bgcolor: 'background.paper' };
const CARD_HEAD = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  py: 0.25,
  bgcolor: 'background.default',
};

interface Props {
  source: string;
  max: number;
  /** What a new item holds. */
  blank: object;
  nameOf: (values: { number: number }) => string;
  addLabel: string;
  /** The inputs of the item at a path, such as `sections.2`. */
  children: (path: string) => ReactNode;
}

/** A list in a form, whose items can be added, dragged into order and removed. */
export function RepeatedInputs({ source, max, blank, nameOf, addLabel, children }: Props): ReactElement {
  const { fields, append, move, remove } = useFieldArray({ name: source });
  // Sortable wants numbers, and the form's keys are UUIDs.
  const ids = fields.map(({ id }) => parseInt(id.slice(-12), 16));
  return (
    <>
      <Sortable ids={ids} onMove={move}>
        {ids.map((id, index) => {
          const name = nameOf({ number: index + 1 });
          return (
            <SortableItem key={id} id={id} name={name} sx={CARD}>
              {(handle) => (
                <div role="group" aria-label={name}>
                  <Box sx={CARD_HEAD}>
                    {handle}
                    <Typography variant="h3" sx={{ flex: 1 }}>
                      {name}
                    </Typography>
                    <IconButton
                      size="small"
                      aria-label={text.removeNamed({ name })}
                      onClick={() => remove(index)}
                    >
                      <Close fontSize="small" />
                    </IconButton>
                  </Box>
                  <Box sx={{ p: 1.5, pb: 0.5 }}>{children(`${source}.${index}`)}</Box>
                </div>
              )}
            </SortableItem>
          );
        })}
      </Sortable>
      <Button
        variant="outlined"
        startIcon={<Add />}
        disabled={fields.length >= max}
        onClick={() => append(blank)}
      >
        {addLabel}
      </Button>
    </>
  );
}

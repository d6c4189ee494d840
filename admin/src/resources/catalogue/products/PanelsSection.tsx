import { textOf, type Panel } from '@app/contract';
import NotesOutlined from '@mui/icons-material/NotesOutlined';
import TableRowsOutlined from '@mui/icons-material/TableRowsOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Section } from '../../../components/Section';
import { EditableList, partsIn, type Controls, type Part } from './EditableList';
import { PartInput } from './PartInput';
import { EMPTY_ROW, SpecRows } from './SpecRows';
import { text } from './text';

const CARD = {
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  mb: 1.5,
  pb: 1,
  bgcolor: 'background.paper',
};

function kindOf(panel: Part): string {
  return panel.type === 'specs' ? text.specs : text.passage;
}

function SideBySide({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: '12px 8px',
        py: 0.75,
        px: { xs: 1, md: 4.25 },
        gridTemplateColumns: { xs: '1fr', md: '1fr 1fr' },
      }}
    >
      {children}
    </Box>
  );
}

function PanelEditor({ panel, change, handle, removeButton }: Controls & { panel: Part }): ReactElement {
  const known = panel.type === 'specs' || panel.type === 'text';
  const shared = { part: panel, change };
  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          mb: 1,
          py: 0.25,
          bgcolor: 'background.default',
        }}
      >
        {handle}
        <Typography variant={known ? 'h3' : 'body2'} sx={{ flex: 1 }}>
          {known ? kindOf(panel) : text.foreignPanel}
        </Typography>
        {removeButton}
      </Box>
      {known && (
        <SideBySide>
          <PartInput {...shared} field="title" label={text.title} />
          <PartInput {...shared} field="title" label={text.title} english />
        </SideBySide>
      )}
      {panel.type === 'specs' && (
        <SpecRows rows={partsIn(panel.rows)} onChange={(rows) => change({ rows })} />
      )}
      {panel.type === 'text' && (
        <SideBySide>
          <PartInput
            {...shared}
            field="body"
            label={text.body}
            multiline
            minRows={4}
            helperText={text.bodyHint}
          />
          <PartInput {...shared} field="body" label={text.body} multiline minRows={4} english />
        </SideBySide>
      )}
    </>
  );
}

/** Edits `panels.sections`, and leaves whatever else `panels` holds. */
export function PanelsSection(): ReactElement {
  const { field } = useController<{ panels: Part | null }, 'panels'>({ name: 'panels' });
  const sections = partsIn(field.value?.sections);
  const setSections = (next: Part[]): void => field.onChange({ ...field.value, sections: next });
  const add = (panel: Panel): void => setSections([...sections, { ...panel }]);

  return (
    <Section title={text.panels} hint={text.panelsHint}>
      <EditableList
        parts={sections}
        onChange={setSections}
        nameOf={(panel) => textOf(panel.title) || kindOf(panel)}
        sx={CARD}
      >
        {(panel, controls) => <PanelEditor panel={panel} {...controls} />}
      </EditableList>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<TableRowsOutlined />}
          onClick={() => add({ type: 'specs', title: '', rows: [EMPTY_ROW] })}
        >
          {text.addSpecs}
        </Button>
        <Button
          variant="outlined"
          startIcon={<NotesOutlined />}
          onClick={() => add({ type: 'text', title: '', body: '' })}
        >
          {text.addPassage}
        </Button>
      </Box>
    </Section>
  );
}

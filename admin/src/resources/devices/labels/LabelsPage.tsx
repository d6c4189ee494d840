import { Alert, Box, MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useStore } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useGetSite, useListDeviceLabels } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { Loaded } from '../../../components/Loaded';
import { PrintPage } from '../../../components/PrintPage';
import { Label } from './Label';
import { text } from './text';

/** The measures of two common stocks: 3 × 7 stickers on A4, and a roll. */
const PAPERS = {
  sheet: {
    perPage: 21,
    page: { size: 'A4', margin: '15.1mm 7.2mm 10mm' },
    grid: { gridTemplateColumns: 'repeat(3, 63.5mm)', gridAutoRows: '38.1mm', columnGap: '2.5mm' },
  },
  roll: {
    perPage: 1,
    page: { size: '60mm 40mm', margin: '0' },
    grid: { gridTemplateColumns: '60mm', gridAutoRows: '39.5mm' },
  },
};
type Paper = keyof typeof PAPERS;

const MAX_LABELS = 30 * PAPERS.sheet.perPage;

function paginate<Item>(items: Item[], perPage: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
}

export default function LabelsPage(): ReactElement {
  const filter = useSearchParams()[0].get('filter') ?? undefined;
  const [paper, setPaper] = useStore<Paper>('labels.paper', 'sheet');
  const [skipped, setSkipped] = useState(0);
  const site = useGetSite();
  // Never from the cache: a label may have been revoked since.
  const labels = useListDeviceLabels(
    { filter, sort: JSON.stringify(['serial_number', 'ASC']), range: JSON.stringify([0, MAX_LABELS]) },
    { query: { gcTime: 0 } },
  );
  const { perPage, page, grid } = PAPERS[paper];

  const controls = (
    <>
      <TextField
        select
        label={text.paper}
        value={paper}
        onChange={({ target }) => setPaper(target.value as Paper)}
        fullWidth={false}
        sx={{ my: 0.5 }}
      >
        <MenuItem value="sheet">{text.sheet}</MenuItem>
        <MenuItem value="roll">{text.roll}</MenuItem>
      </TextField>
      {perPage > 1 && (
        <TextField
          select
          label={text.skip}
          value={skipped}
          onChange={({ target }) => setSkipped(Number(target.value))}
          sx={{ my: 0.5, width: 130 }}
        >
          {Array.from({ length: perPage }, (_, count) => (
            <MenuItem key={count} value={count}>
              {count}
            </MenuItem>
          ))}
        </TextField>
      )}
    </>
  );

  return (
    <PrintPage title={text.labels} backTo="/devices" controls={controls} {...page}>
      <Loaded query={site}>
        {(vendor) => (
          <Loaded query={labels}>
            {(rows) => {
              const blanks = Array.from({ length: skipped % perPage }, (_, place) => <div key={-place} />);
              const cells = rows
                .slice(0, MAX_LABELS)
                .map((label) => <Label key={label.id} label={label} vendor={vendor} />);
              return (
                <>
                  {rows.length === 0 && <EmptyState title={text.none} />}
                  {rows.length > MAX_LABELS && (
                    <Alert severity="warning" sx={{ mb: 2, displayPrint: 'none' }}>
                      {text.tooMany({ max: MAX_LABELS })}
                    </Alert>
                  )}
                  {paginate([...blanks, ...cells], perPage).map((onPage, number) => (
                    <Box
                      key={number}
                      sx={{
                        display: 'grid',
                        ...grid,
                        '@media screen and (max-width: 600px)': {
                          gridTemplateColumns: '63.5mm',
                          justifyContent: 'center',
                        },
                        '& + &': { breakBefore: 'page', '@media screen': { mt: 3 } },
                      }}
                    >
                      {onPage}
                    </Box>
                  ))}
                </>
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </PrintPage>
  );
}

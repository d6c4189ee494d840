import { LIST_LIMITS } from '@app/contract';
import FilterList from '@mui/icons-material/FilterList';
import Search from '@mui/icons-material/Search';
import { Box, Button, IconButton, InputAdornment } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { useIsPhone } from '../hooks/use-is-phone';
import { common } from '../i18n/common';
import { defineText } from '../i18n/text';

const text = defineText({ filters: ['筛选', 'Filters'], clear: ['清除筛选', 'Clear filters'] });

/** The search box and the filters, which a phone folds away. */
export function ListFilters({ search, children }: { search?: string; children?: ReactNode }): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const [unfolded, setUnfolded] = useState(false);
  const folds = useIsPhone() && !!search && !!children;

  return (
    <FilterLiveForm debounce={250}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: '12px 8px',
          p: 1.5,
          '& > .ra-input': {
            m: 0,
            width: { xs: 'calc(50% - 4px)', sm: 'auto' },
            minWidth: { xs: 0, sm: 108 },
          },
          '& > .MuiAutocomplete-root': { width: { sm: 156 } },
          '& > .ra-input-q': { flex: { xs: '1 1 70%', sm: '1 1 200px' }, maxWidth: { sm: 300 } },
          '& input': { textOverflow: 'ellipsis' },
          '& .MuiFormControl-root': { m: 0 },
          '& .MuiFormHelperText-root': { display: 'none' },
        }}
      >
        {search && (
          <TextInput
            source="q"
            type="search"
            label={false}
            placeholder={search}
            slotProps={{
              htmlInput: { 'aria-label': common.search, maxLength: LIST_LIMITS.query },
              input: {
                startAdornment: (
                  <InputAdornment position="start">
                    <Search fontSize="small" />
                  </InputAdornment>
                ),
              },
            }}
          />
        )}
        {folds && (
          <IconButton
            aria-label={text.filters}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <FilterList />
          </IconButton>
        )}
        {(!folds || unfolded) && children}
        {Object.keys(filterValues as object).length > 0 && (
          <Button size="small" onClick={() => setFilters({})}>
            {text.clear}
          </Button>
        )}
      </Box>
    </FilterLiveForm>
  );
}

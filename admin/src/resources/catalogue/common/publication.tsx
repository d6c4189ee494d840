import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { StatusChip } from '../../../components/StatusChip';
import { FlagInput } from '../../../forms/FlagInput';
import { common } from '../../../i18n/common';
import { shared } from './text';

export function PublicationChips({
  of,
}: {
  of: { is_active: boolean; untranslated: boolean };
}): ReactElement {
  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
      <StatusChip
        label={of.is_active ? shared.published : shared.unpublished}
        tone={of.is_active ? 'success' : 'neutral'}
      />
      {of.untranslated && <StatusChip label={shared.untranslated} tone="warning" />}
    </Box>
  );
}

export function PublicationFilters(): ReactElement {
  return (
    <>
      <FlagInput source="is_active" label={common.status} yes={shared.published} no={shared.unpublished} />
      <FlagInput
        source="untranslated"
        label={shared.translation}
        yes={shared.untranslated}
        no={shared.translated}
      />
    </>
  );
}

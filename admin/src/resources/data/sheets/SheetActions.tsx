import FileUploadOutlined from '@mui/icons-material/FileUploadOutlined';
import type { ReactElement } from 'react';
import { DialogButton } from '../../../components/DialogButton';
import { onDemand } from '../../../components/on-demand';
import { useIsPhone } from '../../../hooks/use-is-phone';
import type { SlotProps } from '../../../lib/area';
import { can } from '../../../providers/session';
import { ExportButton } from './ExportButton';
import { EXPORTS, IMPORTS } from './sheets';
import { text } from './text';

const ImportDialog = onDemand(() => import('./ImportDialog'));

export default function SheetActions({ resource, filter, sort }: SlotProps['listActions']): ReactElement {
  const phone = useIsPhone();
  const target = IMPORTS[resource];
  const urlOf = EXPORTS[resource];
  const query = { filter: JSON.stringify(filter), sort: JSON.stringify([sort.field, sort.order]) };
  return (
    <>
      {target && can(target.access) && (
        <DialogButton label={text.import} startIcon={!phone && <FileUploadOutlined />}>
          {(close) => <ImportDialog target={target} onClose={close} />}
        </DialogButton>
      )}
      {urlOf && <ExportButton urlFor={(format) => urlOf({ ...query, format })} />}
    </>
  );
}

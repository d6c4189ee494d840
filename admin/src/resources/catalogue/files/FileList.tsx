import { formatBytes } from '@app/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { useListProductNames, type ProductFileDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { common } from '../../../i18n/common';
import { joinNames } from '../../../lib/names';
import { ProductInput, SoftwareInput } from '../../../references/catalogue-references';
import { EditLink } from '../../../components/EditLink';
import { PublicationFilters } from '../common/publication';
import { SmallPrint } from '../../../components/SmallPrint';
import { shared } from '../common/text';
import { DownloadButton, fileCard, FileChips } from './file-card';
import { text } from './text';

const Column = DataTable.Col<ProductFileDto>;
const ONE_LINE = { whiteSpace: 'nowrap' };

export default function FileList(): ReactElement {
  const { data: products = [] } = useListProductNames();
  return (
    <ResourceList<ProductFileDto>
      search={text.search}
      filters={
        <>
          <SoftwareInput source="software" inactiveToo />
          <ProductInput source="product" />
          <PublicationFilters />
        </>
      }
      createLabel={text.create}
      emptyHint={text.empty}
      card={fileCard}
    >
      <Column
        source="name"
        label={text.file}
        render={(file) => (
          <>
            <EditLink id={file.id}>{file.name}</EditLink>
            {file.file_name !== file.name && <SmallPrint>{file.file_name}</SmallPrint>}
          </>
        )}
      />
      <Column source="version" label={shared.version} />
      <Column
        source="software"
        label={text.belongsTo}
        disableSort
        render={(file) => (
          <Box
            sx={{ maxWidth: 220, '& > span': { ...ONE_LINE, overflow: 'hidden', textOverflow: 'ellipsis' } }}
          >
            {file.software_name}
            <SmallPrint>
              {joinNames(products.filter(({ id }) => file.products.includes(id)).map(({ name }) => name))}
            </SmallPrint>
          </Box>
        )}
      />
      <Column
        source="size"
        label={text.size}
        align="right"
        sx={ONE_LINE}
        render={({ size }) => formatBytes(size)}
      />
      <Column
        source="sha256"
        label="SHA-256"
        disableSort
        sx={ONE_LINE}
        render={({ sha256 }) => (
          <>
            <code title={sha256}>{sha256.slice(0, 8)}</code>
            <CopyButton value={sha256} />
          </>
        )}
      />
      <Column source="is_active" label={common.status} render={(file) => <FileChips file={file} />} />
      <Column
        source="updated_at"
        label={text.updated}
        render={(file) => <Time value={file.updated_at} as="date" />}
      />
      <Column
        source="url"
        label={common.actions}
        disableSort
        render={(file) => <DownloadButton file={file} />}
      />
    </ResourceList>
  );
}

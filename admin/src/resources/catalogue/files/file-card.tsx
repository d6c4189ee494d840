import { formatBytes } from '@app/contract';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import type { ProductFileDto } from '../../../api/generated';
import type { RowSummary } from '../../../components/RowCard';
import { StatusChip } from '../../../components/StatusChip';
import { can } from '../../../providers/session';
import { PublicationChips } from '../common/publication';
import { text } from './text';

export function filePath({ id }: ProductFileDto): string | undefined {
  return can('products.change_file') ? `/product-files/${id}` : undefined;
}

export function FileChips({ file }: { file: ProductFileDto }): ReactElement {
  return (
    <span>
      <PublicationChips of={file} />{' '}
      {file.customers_only && <StatusChip label={text.customersOnly} tone="info" />}
    </span>
  );
}

export function DownloadButton({ file }: { file: ProductFileDto }): ReactElement {
  return (
    <IconButton
      size="small"
      href={file.url}
      download
      aria-label={text.download({ name: file.file_name })}
      onClick={(event) => event.stopPropagation()}
      sx={{ my: -0.75 }}
    >
      <DownloadOutlined fontSize="small" />
    </IconButton>
  );
}

export function fileCard(file: ProductFileDto): RowSummary {
  return {
    title: `${file.name} ${file.version}`,
    badge: <DownloadButton file={file} />,
    footer: (
      <>
        <FileChips file={file} />
        <span>{formatBytes(file.size)}</span>
        <span>{file.software_name}</span>
      </>
    ),
  };
}

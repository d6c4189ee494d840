import { formatBytes, MEDIA_LIMITS } from '@app/contract';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, FormHelperText, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { ProductFileDto } from '../../../api/generated';
import { CopyButton } from '../../../components/CopyButton';
import { Fact, Facts } from '../../../components/Facts';
import { Section } from '../../../components/Section';
import { Time } from '../../../components/Time';
import { DropArea, UploadProgress } from '../../../components/DropArea';
import { DownloadButton } from './file-card';
import { text } from './text';

const LIMIT = { max: formatBytes(MEDIA_LIMITS.productFileBytes) };

function StoredFile({ file }: { file: ProductFileDto }): ReactElement {
  return (
    <Box sx={{ mb: 2 }}>
      <Facts>
        <Fact label={text.fileName}>
          {file.file_name} <DownloadButton file={file} />
        </Fact>
        <Fact label={text.size}>{formatBytes(file.size)}</Fact>
        <Fact label="SHA-256">
          <code>{file.sha256}</code>
          <CopyButton value={file.sha256} />
        </Fact>
        <Fact label={text.publishedAt}>
          <Time value={file.published_at} />
        </Fact>
      </Facts>
    </Box>
  );
}

export interface FileSectionProps {
  stored?: ProductFileDto;
  /** How much has been sent, while the form is being saved. */
  share?: number;
}

/** The form's `file`. */
export function FileSection({ stored, share }: FileSectionProps): ReactElement {
  const validate = (file?: File): string | undefined => {
    if (!file) return stored ? undefined : text.missing;
    return file.size > MEDIA_LIMITS.productFileBytes ? text.tooLarge(LIMIT) : undefined;
  };
  const { field, fieldState } = useController<{ file?: File }, 'file'>({ name: 'file', rules: { validate } });
  const { value: file, ref } = field;
  const prompt = stored ? text.replace : text.choose;

  return (
    <Section title={text.file}>
      {stored && <StoredFile file={stored} />}
      <Box ref={ref} tabIndex={-1} sx={{ outline: 0 }}>
        <DropArea
          label={text.file}
          disabled={share !== undefined}
          onFiles={([chosen]) => field.onChange(chosen)}
          sx={{ minHeight: 104 }}
        >
          <UploadFileOutlined />
          <Typography color="textPrimary">{file?.name ?? prompt}</Typography>
          {file ? text.chosen({ size: formatBytes(file.size) }) : text.limit(LIMIT)}
        </DropArea>
      </Box>
      {fieldState.error && <FormHelperText error>{fieldState.error.message}</FormHelperText>}
      {file && share !== undefined && <UploadProgress name={file.name} share={share} />}
    </Section>
  );
}

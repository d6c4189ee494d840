import { Box, LinearProgress, Typography, type SxProps } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { defineText } from '../i18n/text';

const text = defineText({
  uploading: ['正在上传 {name}', 'Uploading {name}'],
});

interface DropAreaProps {
  /** Names the file input. */
  label: string;
  onFiles: (files: File[]) => void;
  multiple?: boolean;
  /** Narrows the file picker. Anything dropped is passed on, so that a refusal can say why. */
  accept?: readonly string[];
  disabled?: boolean;
  sx?: SxProps;
  children: ReactNode;
}

/** Takes files by a drop, or by a click or key press that opens the picker. */
export function DropArea({
  label,
  onFiles,
  multiple,
  accept,
  disabled,
  sx,
  children,
}: DropAreaProps): ReactElement {
  const { getRootProps, getInputProps, isDragActive } = useDropzone({
    disabled,
    onDrop: (files) => files.length > 0 && onFiles(multiple ? files : files.slice(0, 1)),
  });
  return (
    <>
      <input
        {...getInputProps({
          accept: accept?.join(),
          multiple,
          'aria-label': label,
          style: { display: 'none' },
        })}
      />
      <Box
        {...getRootProps({ role: 'button', 'aria-disabled': disabled })}
        sx={{
          display: 'grid',
          placeContent: 'center',
          justifyItems: 'center',
          gap: 0.5,
          p: 1.5,
          textAlign: 'center',
          fontSize: 13,
          color: 'text.secondary',
          overflowWrap: 'anywhere',
          cursor: disabled ? 'default' : 'pointer',
          border: '1px dashed',
          borderRadius: 1,
          borderColor: isDragActive ? 'primary.main' : 'text.disabled',
          bgcolor: isDragActive ? 'action.selected' : 'background.default',
          '&:hover': { borderColor: 'text.primary' },
          ...sx,
        }}
      >
        {children}
      </Box>
    </>
  );
}

export interface Progress {
  name: string;
  /** From 0 to 1. */
  share: number;
}

export function UploadProgress({ name, share }: Progress): ReactElement {
  const percent = Math.floor(share * 100);
  const label = text.uploading({ name });
  return (
    <Box sx={{ mt: 1.5 }}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5, overflowWrap: 'anywhere' }}>
        {label} · {percent}%
      </Typography>
      <LinearProgress
        aria-label={label}
        variant={percent < 100 ? 'determinate' : 'indeterminate'}
        value={percent}
      />
    </Box>
  );
}

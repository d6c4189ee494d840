import { PICTURE_TYPES, sizedUrl } from '@app/contract';
import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { createSitePicture, type SitePictureDto } from '../../api/generated';
import { common } from '../../i18n/common';
import { useUpload } from '../../hooks/use-upload';
import { DropArea, UploadProgress } from '../../components/DropArea';
import { text } from './text';

interface Props {
  source: string;
  label: string;
  hint: string;
}

/** Uploads at once. The picture becomes part of the page when the form is saved. */
export function PictureInput({ source, label, hint }: Props): ReactElement {
  const { share, send } = useUpload();
  const [refusal, setRefusal] = useState<string>();
  const uploading = share !== undefined;
  const { field, fieldState } = useController<Record<string, SitePictureDto | null>>({
    name: source,
    rules: { validate: () => !uploading || text.stillUploading },
  });
  // A section can be moved while its picture is on the way, which gives the field another name.
  const latest = useRef(field);
  useEffect(() => void (latest.current = field));

  const upload = async ([image]: File[]): Promise<void> => {
    setRefusal(undefined);
    try {
      const picture = await send((options) => createSitePicture({ image: image as File }, options));
      latest.current.onChange(picture);
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };

  const problem = refusal ?? fieldState.error?.message;
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 2, mb: 1 }}>
      <DropArea
        label={label}
        accept={PICTURE_TYPES}
        disabled={uploading}
        onFiles={(files) => void upload(files)}
        sx={{ width: 144, height: 108, p: 0.5, flexShrink: 0 }}
      >
        {field.value ? (
          <img src={sizedUrl(field.value.url, 320)} alt={label} style={{ maxWidth: 134, maxHeight: 98 }} />
        ) : (
          <>
            <AddPhotoAlternateOutlined />
            {text.choosePicture}
          </>
        )}
      </DropArea>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 500 }}>{label}</Typography>
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
        {uploading && <UploadProgress name={label} share={share} />}
        {problem && (
          <FormHelperText error role="alert">
            {problem}
          </FormHelperText>
        )}
        {field.value && !uploading && (
          <Button
            size="small"
            aria-label={text.removeNamed({ name: label })}
            onClick={() => field.onChange(null)}
            sx={{ mt: 1 }}
            variant="outlined"
          >
            {common.remove}
          </Button>
        )}
      </Box>
    </Box>
  );
}

import { formatBytes, MEDIA_LIMITS, PICTURE_TYPES, sizedUrl } from '@app/contract';
import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import { Alert, Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  createPreview,
  createThumbnail,
  deletePreview,
  deleteThumbnail,
  reorderPreviews,
  type PictureDto,
  type ProductDto,
} from '../../../api/generated';
import { ConfirmButton } from '../../../components/ConfirmButton';
import { Section } from '../../../components/Section';
import { common } from '../../../i18n/common';
import { DropArea, UploadProgress } from '../../../components/DropArea';
import { Sortable, SortableItem } from '../../../components/Sortable';
import { text } from './text';
import { useOrder } from './use-order';
import { usePictureUploads } from './use-picture-uploads';

const TILES = { display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(140px, 1fr))' };

interface TileProps {
  picture: PictureDto;
  remove: (id: number) => Promise<unknown>;
  handle?: ReactNode;
}

function Tile({ picture, remove, handle }: TileProps): ReactElement {
  const name = picture.name ?? '';
  return (
    <Box
      sx={{
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        overflow: 'hidden',
        bgcolor: 'background.paper',
      }}
    >
      <Box
        component="img"
        src={sizedUrl(picture.url, 320)}
        alt={name}
        draggable={false}
        sx={{
          display: 'block',
          width: '100%',
          aspectRatio: '4 / 3',
          objectFit: 'contain',
          bgcolor: 'background.default',
        }}
      />
      <Box
        sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', height: 34, px: 0.25 }}
      >
        <span>{handle}</span>
        <ConfirmButton
          label={common.delete}
          title={text.deletePicture}
          consequence={text.deletePictureConsequence({ name })}
          action={() => remove(picture.id)}
          variant="text"
          size="small"
        />
      </Box>
    </Box>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Box role="group" aria-label={title}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      <Box sx={TILES}>{children}</Box>
    </Box>
  );
}

export function PicturesSection({ product }: { product: ProductDto }): ReactElement {
  const { upload, progress, refusals } = usePictureUploads(product.id);
  const { items, ids, move } = useOrder(product.preview_set, reorderPreviews);
  const dropArea = (label: string, send: typeof createPreview): ReactElement => (
    <DropArea
      label={label}
      accept={PICTURE_TYPES}
      multiple={send === createPreview}
      onFiles={(files) => upload(files, send)}
      sx={{ minHeight: 140 }}
    >
      <AddPhotoAlternateOutlined />
      {label}
    </DropArea>
  );

  return (
    <Section title={text.pictures} hint={text.picturesHint({ max: formatBytes(MEDIA_LIMITS.pictureBytes) })}>
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '160px minmax(0, 1fr)' },
        }}
      >
        <Group title={text.thumbnail}>
          {product.thumbnail ? (
            <Tile picture={product.thumbnail} remove={deleteThumbnail} />
          ) : (
            dropArea(text.setThumbnail, createThumbnail)
          )}
        </Group>
        <Group title={text.gallery}>
          <Sortable ids={ids} onMove={move} grid>
            {items.map((picture) => (
              <SortableItem key={picture.id} id={picture.id} name={picture.name ?? ''}>
                {(handle) => <Tile picture={picture} remove={deletePreview} handle={handle} />}
              </SortableItem>
            ))}
          </Sortable>
          {dropArea(text.addPictures, createPreview)}
        </Group>
      </Box>
      {progress && <UploadProgress {...progress} />}
      {refusals.length > 0 && (
        <Alert severity="error" sx={{ mt: 1.5, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {refusals.join('\n')}
        </Alert>
      )}
    </Section>
  );
}

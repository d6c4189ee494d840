import { sizedUrl } from '@app/contract';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { ProductDto } from '../../../api/generated';

const FRAME = { width: 56, height: 42, flexShrink: 0, borderRadius: 1, bgcolor: 'background.default' };

/** A product's picture beside its name. */
export function Cover({ product }: { product: ProductDto }): ReactElement {
  const picture = product.thumbnail ?? product.preview_set[0];
  return picture ? (
    <Box
      component="img"
      src={sizedUrl(picture.url, 160)}
      alt=""
      loading="lazy"
      sx={{ ...FRAME, objectFit: 'cover' }}
    />
  ) : (
    <Box component="span" sx={{ ...FRAME, display: 'grid', placeItems: 'center' }}>
      <ImageOutlined color="disabled" fontSize="small" />
    </Box>
  );
}

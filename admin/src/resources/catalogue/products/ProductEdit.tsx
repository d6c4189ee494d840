import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProductDto } from '../../../api/generated';
import { EditPage } from '../../../forms/EditPage';
import { showPath } from '../../../lib/paths';
import { can } from '../../../providers/session';
import { BasicsSection } from './BasicsSection';
import { FilesSection } from './FilesSection';
import { PanelsSection } from './PanelsSection';
import { PicturesSection } from './PicturesSection';
import { text } from './text';

export default function ProductEdit(): ReactElement {
  return (
    <EditPage<ProductDto>
      title={({ name }) => name}
      actions={({ id }) => (
        <Button
          component={Link}
          to={showPath('product-displays', id)}
          variant="outlined"
          startIcon={<VisibilityOutlined />}
        >
          {text.preview}
        </Button>
      )}
      deleteConsequence={text.deleteConsequence}
      maxWidth={1100}
      stay
    >
      {(product) => (
        <>
          <BasicsSection />
          <PicturesSection product={product} />
          <PanelsSection />
          {can('products.view_file') && <FilesSection productId={product.id} />}
        </>
      )}
    </EditPage>
  );
}

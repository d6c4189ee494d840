import { pagePath, type Locale } from '@app/contract';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Box, Button, Card, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { updateProduct, type ProductDto } from '../../../api/generated';
import { Page } from '../../../components/Page';
import { EditRecordButton } from '../../../components/record-buttons';
import { ShowPage } from '../../../components/ShowPage';
import { useRecordAction } from '../../../hooks/use-record-action';
import { locale } from '../../../i18n/locale';
import { can } from '../../../providers/session';
import { PublicationChips } from '../common/publication';
import { shared } from '../common/text';
import { text } from './text';

function PublishButton({ product: { id, is_active, revision } }: { product: ProductDto }): ReactElement {
  // With the revision, so that what goes public is what was previewed.
  const { run, pending } = useRecordAction(() => updateProduct(id, { is_active: !is_active, revision }), {
    done: is_active ? shared.unpublished : shared.published,
  });
  return (
    <Button variant={is_active ? 'outlined' : 'contained'} loading={pending} onClick={() => run()}>
      {is_active ? text.unpublish : shared.publish}
    </Button>
  );
}

function Frame({ product }: { product: ProductDto }): ReactElement {
  const [language, setLanguage] = useState<Locale>(locale);
  const [width, setWidth] = useState('100%');
  return (
    <Card>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          p: 1,
          borderBottom: 1,
          borderColor: 'divider',
          '& .MuiToggleButton-root': { px: 1.5, py: 0.5 },
        }}
      >
        <ToggleButtonGroup
          exclusive
          aria-label={text.language}
          value={language}
          onChange={(_, next: Locale | null) => setLanguage(next ?? language)}
        >
          <ToggleButton value="zh-hans">中文</ToggleButton>
          <ToggleButton value="en">English</ToggleButton>
        </ToggleButtonGroup>
        <ToggleButtonGroup
          exclusive
          aria-label={text.screen}
          value={width}
          onChange={(_, next: string | null) => setWidth(next ?? width)}
          sx={{ display: { xs: 'none', sm: 'flex' } }}
        >
          <ToggleButton value="100%">{text.desktop}</ToggleButton>
          <ToggleButton value="375px">{text.phone}</ToggleButton>
        </ToggleButtonGroup>
        {product.is_active && (
          <Button
            size="small"
            href={pagePath(language, `products/${product.id}`, false)}
            target="_blank"
            startIcon={<OpenInNew />}
            sx={{ ml: 'auto' }}
          >
            {text.openOnSite}
          </Button>
        )}
      </Box>
      <Box sx={{ bgcolor: 'divider' }}>
        {/* A new frame each time: changing `src` would add to the browser's history. */}
        <Box
          key={`${language} ${product.revision}`}
          component="iframe"
          title={text.previewOf({ name: product.name })}
          src={pagePath(language, `preview/products/${product.id}`, false)}
          sx={{
            display: 'block',
            mx: 'auto',
            border: 0,
            width,
            height: 'calc(100vh - 200px)',
            minHeight: 480,
            bgcolor: 'background.paper',
          }}
        />
      </Box>
    </Card>
  );
}

/** The site's own page for the product, as last saved, whether it is published or not. */
export default function ProductPreview(): ReactElement {
  return (
    <ShowPage<ProductDto>>
      {(product) => (
        <Page
          title={product.name}
          badges={<PublicationChips of={product} />}
          backTo="/product-displays"
          actions={
            <>
              <EditRecordButton resource="product-displays" id={product.id} />
              {can('products.change_display') && <PublishButton product={product} />}
            </>
          }
        >
          <Frame product={product} />
        </Page>
      )}
    </ShowPage>
  );
}

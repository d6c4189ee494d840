import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable } from 'react-admin';
import type { ProductDto } from '../../../api/generated';
import { TextLink } from '../../../components/links';
import { ResourceList } from '../../../components/ResourceList';
import { common } from '../../../i18n/common';
import { joinNames } from '../../../lib/names';
import { showPath } from '../../../lib/paths';
import { can } from '../../../providers/session';
import { PublicationChips, PublicationFilters } from '../common/publication';
import { SmallPrint } from '../../../components/SmallPrint';
import { Cover } from './Cover';
import { ReorderButton } from './ReorderButton';
import { text } from './text';
import { bilingualText } from '../../../forms/bilingual-inputs';

const Column = DataTable.Col<ProductDto>;
const YUAN = new Intl.NumberFormat('zh-CN', { style: 'currency', currency: 'CNY' });

function pathOf({ id }: ProductDto): string {
  return can('products.change_display') ? `/product-displays/${id}` : showPath('product-displays', id);
}

function Named({ product, children }: { product: ProductDto; children: ReactNode }): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Cover product={product} />
      <div>
        {children}
        <SmallPrint>{product.name_en}</SmallPrint>
      </div>
    </Box>
  );
}

export default function ProductList(): ReactElement {
  return (
    <ResourceList<ProductDto>
      search={text.search}
      filters={<PublicationFilters />}
      sort={{ field: 'position', order: 'ASC' }}
      actions={can('products.change_display') && <ReorderButton />}
      createLabel={text.create}
      emptyHint={text.empty}
      rowLink={pathOf}
      card={(product) => ({
        title: <Named product={product}>{product.name}</Named>,
        footer: (
          <>
            <PublicationChips of={product} />
            {joinNames(product.tags)}
          </>
        ),
      })}
    >
      <Column
        source="name"
        label={text.product}
        render={(product) => (
          <Named product={product}>
            <TextLink to={pathOf(product)}>{product.name}</TextLink>
          </Named>
        )}
      />
      <Column source="tags" label={bilingualText.tags} disableSort render={({ tags }) => joinNames(tags)} />
      <Column
        source="price"
        label={text.price}
        align="right"
        render={({ price }) => price !== null && YUAN.format(price)}
      />
      <Column
        source="is_active"
        label={common.status}
        render={(product) => <PublicationChips of={product} />}
      />
    </ResourceList>
  );
}

import SwapVert from '@mui/icons-material/SwapVert';
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import { reorderProducts, useListProducts, type ProductDto } from '../../../api/generated';
import { Loaded } from '../../../components/Loaded';
import { StatusChip } from '../../../components/StatusChip';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { Sortable, SortableItem } from '../../../components/Sortable';
import { shared } from '../common/text';
import { Cover } from './Cover';
import { text } from './text';
import { useOrder } from './use-order';

const ROW = { display: 'flex', alignItems: 'center', gap: 1.5, py: 0.5, bgcolor: 'background.paper' };

function Rows({ products }: { products: ProductDto[] }): ReactElement {
  const { items, ids, move } = useOrder(products, reorderProducts);
  return (
    <Sortable ids={ids} onMove={move}>
      {items.map((product) => (
        <SortableItem key={product.id} id={product.id} name={product.name} sx={ROW}>
          {(handle) => (
            <>
              {handle}
              <Cover product={product} />
              <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>{product.name}</Box>
              {!product.is_active && <StatusChip label={shared.unpublished} />}
            </>
          )}
        </SortableItem>
      ))}
    </Sortable>
  );
}

export function ReorderButton(): ReactElement {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const query = useListProducts({ sort: JSON.stringify(['position', 'ASC']) }, { query: { enabled: open } });
  return (
    <>
      <Button variant="outlined" startIcon={<SwapVert />} onClick={() => setOpen(true)}>
        {text.reorder}
      </Button>
      <Dialog open={open} onClose={close} fullWidth fullScreen={useIsPhone()}>
        <DialogTitle>{text.order}</DialogTitle>
        <DialogContent sx={{ overflowX: 'hidden' }}>
          <DialogContentText sx={{ mb: 1.5 }}>{text.reorderHint}</DialogContentText>
          <Loaded query={query}>{(products) => <Rows products={products} />}</Loaded>
        </DialogContent>
        <DialogActions>
          <Button onClick={close}>{common.close}</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

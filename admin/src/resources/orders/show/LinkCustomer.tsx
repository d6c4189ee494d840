import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import {
  createCustomer,
  updateOrder,
  useListCustomers,
  type CreateCustomerDto,
  type OrderDto,
} from '../../../api/generated';
import { FormButton } from '../../../forms/FormDialog';
import { useRecordAction } from '../../../hooks/use-record-action';
import { customerName } from '../../../lib/names';
import { can } from '../../../providers/session';
import { CustomerInput } from '../../../references/CustomerInput';
import { CustomerInputs } from '../../../references/CustomerInputs';
import { customerFrom } from '../form/CustomerPicker';
import { text } from '../text';
import { showText } from './text';

/** For an order from someone whom staff never entered. */
export function LinkCustomer({ order }: { order: OrderDto }): ReactElement {
  const link = (customer_id: number): Promise<OrderDto> => updateOrder(order.id, { customer_id });
  const linkMatch = useRecordAction(link, { done: showText.linked });
  const [match] = useListCustomers({ phone_number: order.phone_number }).data ?? [];

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
      <Typography variant="body2" color="textSecondary">
        {showText.notLinked}
      </Typography>
      {match && (
        <Button
          variant="outlined"
          size="small"
          loading={linkMatch.pending}
          onClick={() => linkMatch.run(match.id)}
          sx={{ whiteSpace: 'normal', flexShrink: 1 }}
        >
          {showText.samePhone({ name: customerName(match) })}
        </Button>
      )}
      <FormButton<{ customer_id: number }>
        label={showText.link}
        button={{ size: 'small' }}
        done={showText.linked}
        onSubmit={({ customer_id }) => link(customer_id)}
      >
        <CustomerInput source="customer_id" validate={required()} />
      </FormButton>
      {!match && can('customers.add_customer') && (
        <FormButton<CreateCustomerDto>
          label={text.newCustomer}
          button={{ size: 'small' }}
          defaultValues={customerFrom(order)}
          done={showText.linked}
          onSubmit={async (values) => link((await createCustomer(values)).id)}
        >
          <CustomerInputs />
        </FormButton>
      )}
    </Box>
  );
}

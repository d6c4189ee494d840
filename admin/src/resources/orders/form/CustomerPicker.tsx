import { Box } from '@mui/material';
import { useEffect, useRef, type ReactElement } from 'react';
import { useEvent } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import {
  createCustomer,
  useGetCustomer,
  type CreateCustomerDto,
  type CustomerDto,
  type OrderDto,
} from '../../../api/generated';
import { DialogButton } from '../../../components/DialogButton';
import { FormDialog } from '../../../forms/FormDialog';
import { can } from '../../../providers/session';
import { CustomerInput } from '../../../references/CustomerInput';
import { CustomerInputs } from '../../../references/CustomerInputs';
import { text } from '../text';

type Contact = Pick<OrderDto, 'company_name' | 'contact_name' | 'phone_number' | 'address'>;

function contactOf({ company_name, full_name, phone_number, address }: CustomerDto): Contact {
  return { company_name, contact_name: full_name, phone_number, address };
}

export function customerFrom({
  company_name,
  contact_name,
  phone_number,
  address,
}: Contact): CreateCustomerDto {
  return { company_name, full_name: contact_name, phone_number, address };
}

/** Picks or adds the order's customer, and fills in the contact. */
export function CustomerPicker(): ReactElement {
  const { getValues, setValue, watch, formState } = useFormContext<OrderDto>();
  const [id, deviceId] = watch(['customer_id', 'device_id']);
  const { data: customer } = useGetCustomer(id ?? 0, { query: { enabled: !!id } });
  const filled = useRef<Partial<Contact>>({});

  // What somebody typed stays. What an earlier choice filled in gives way.
  const fillIn = useEvent((chosen: CustomerDto) => {
    const saved = formState.defaultValues;
    if (saved?.id && saved.customer_id === chosen.id) return;
    const contact = contactOf(chosen);
    for (const field of Object.keys(contact) as (keyof Contact)[]) {
      const value = getValues(field);
      if (!value || value === filled.current[field])
        setValue(field, contact[field], { shouldValidate: formState.isSubmitted });
    }
    filled.current = contact;
  });
  useEffect(() => {
    if (customer) fillIn(customer);
  }, [customer, fillIn]);

  const forgetDevice = (): void => {
    if (id && deviceId) setValue('device_id', null, { shouldDirty: true });
  };
  const add = async (values: CreateCustomerDto): Promise<void> => {
    setValue('customer_id', (await createCustomer(values)).id, { shouldDirty: true });
    forgetDevice();
  };

  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1, mb: 1 }}>
      <CustomerInput source="customer_id" helperText={text.findCustomer} onChange={forgetDevice} />
      {can('customers.add_customer') && (
        <DialogButton label={text.newCustomer} sx={{ '&&': { height: 37 } }}>
          {(close) => (
            <FormDialog<CreateCustomerDto>
              title={text.newCustomer}
              defaultValues={id ? {} : customerFrom(getValues())}
              onSubmit={add}
              onClose={close}
            >
              <CustomerInputs />
            </FormDialog>
          )}
        </DialogButton>
      )}
    </Box>
  );
}

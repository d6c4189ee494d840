import { ORDER_CATEGORY } from '@app/contract';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import {
  useCreateMyOrder,
  type CreateCustomerOrderDto,
  type CustomerDeviceDto,
  type CustomerProfileDto,
} from '../../api/generated';
import { Form } from '../../components/Form';
import { RadioField, SelectField } from '../../components/FormField';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';
import { toast } from '../../lib/toast';
import { useDraft } from '../../lib/use-draft';
import { ContactFields } from './ContactFields';
import { FaultFields } from './FaultFields';
import { customerCalls } from './order-calls';
import { useAttach } from './uploads';

type Values = Omit<CreateCustomerOrderDto, 'device_id'> & { device_id: string };

interface Props {
  customer: CustomerProfileDto;
  devices: CustomerDeviceDto[];
  chosen?: CustomerDeviceDto;
}

export function NewOrderForm({ customer, devices, chosen }: Props): ReactElement {
  const t = useMessages('portal');
  const locale = useLocale();
  const { full_name: contact_name, phone_number, company_name, address } = customer;
  const form = useForm<Values>({
    defaultValues: {
      device_id: String(chosen?.id ?? ''),
      category: 'other',
      details: '',
      is_urgent: false,
      contact_name,
      phone_number,
      company_name,
      address,
    },
  });
  const discardDraft = useDraft(form, `order ${customer.id} ${chosen?.id ?? ''}`);
  const [files, setFiles] = useState<File[]>([]);
  const create = useCreateMyOrder();
  const client = useQueryClient();
  const attach = useAttach();
  const navigate = useNavigate();

  const submit = async (values: Values): Promise<void> => {
    const order = await create.mutateAsync({
      data: { ...values, device_id: Number(values.device_id) || null },
    });
    const calls = customerCalls(order.id);
    discardDraft();
    client.setQueryData(calls.queryKey, order);
    attach(calls, files);
    toast(t.newOrder.sent);
    await navigate(portalPaths.order(order.id), { replace: true });
  };

  const machines = devices.map(({ id, name, product, serial_number }) => ({
    id,
    name: [name || product?.name, serial_number].filter(Boolean).join(' · '),
  }));
  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t.newOrder.submit}
      className="grid-cols-1 sm:grid-cols-2"
    >
      {machines.length > 0 && (
        <SelectField name="device_id" label={t.fields.device} choices={machines} className="col-span-full" />
      )}
      <RadioField
        name="category"
        label={t.fields.category}
        choices={ORDER_CATEGORY.choices(locale)}
        className="col-span-full"
      />
      <FaultFields files={files} setFiles={setFiles} />
      <ContactFields withPlace />
    </Form>
  );
}

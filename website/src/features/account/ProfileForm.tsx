import { CUSTOMER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useUpdateCustomerProfile } from '../../api/generated';
import { Form } from '../../components/Form';
import { TextField } from '../../components/FormField';
import { useMessages } from '../../i18n/use-messages';
import { toast } from '../../lib/toast';
import { useLogin, useSetProfile } from './use-login';

export function ProfileForm(): ReactElement {
  const t = useMessages('portal');
  const { id, full_name, company_name, address } = useLogin().customer;
  // Fields that were not touched follow the server, so a save does not undo what staff have changed meanwhile.
  const form = useForm({
    values: { full_name, company_name, address },
    resetOptions: { keepDirtyValues: true },
  });
  const { dirtyFields } = form.formState;
  const update = useUpdateCustomerProfile();
  const setProfile = useSetProfile();

  const save = async (values: Record<string, string>): Promise<void> => {
    const data = Object.fromEntries(Object.entries(values).filter(([name]) => name in dirtyFields));
    const saved = await update.mutateAsync({ id, data });
    form.reset(form.getValues(), { keepDirtyValues: false });
    setProfile(saved);
    toast(t.profile.saved);
  };

  return (
    <Form form={form} onSubmit={save} submitLabel={t.profile.save}>
      <TextField
        name="full_name"
        label={t.fields.name}
        limit={CUSTOMER_LIMITS.full_name}
        autoComplete="name"
      />
      <TextField
        name="company_name"
        label={t.fields.company}
        limit={CUSTOMER_LIMITS.company_name}
        autoComplete="organization"
      />
      <TextField
        name="address"
        label={t.fields.address}
        limit={CUSTOMER_LIMITS.address}
        rows={2}
        autoComplete="street-address"
      />
    </Form>
  );
}

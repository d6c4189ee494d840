import { CUSTOMER_LIMITS, DEVICE_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { RegisterDeviceDto, SoftwareNameDto } from '../../api/generated';
import { AuthCodeField } from '../../components/AuthCodeField';
import { Form } from '../../components/Form';
import { SelectField, TextField } from '../../components/FormField';
import { useMessages } from '../../i18n/use-messages';

export type RegistrationValues = Record<keyof RegisterDeviceDto, string>;

interface Props {
  software: SoftwareNameDto[];
  defaultValues: Partial<RegistrationValues>;
  onSubmit: (values: RegistrationValues) => Promise<unknown>;
}

export function RegistrationForm({ software, defaultValues, onSubmit }: Props): ReactElement {
  const t = useMessages('devices');
  const form = useForm<RegistrationValues>({ defaultValues });

  return (
    <Form form={form} onSubmit={onSubmit} submitLabel={t.form.submit} className="sm:grid-cols-2">
      <TextField
        name="serial_number"
        label={t.form.serial}
        hint={t.form.serialHint}
        limit={DEVICE_LIMITS.serial_number}
        autoComplete="off"
      />
      <SelectField
        name="software"
        label={t.form.software}
        choices={software.map(({ id, name, version }) => ({ id, name: `${name} ${version}` }))}
        required
      />
      <TextField
        name="phone_number"
        label={t.form.phone}
        hint={t.form.phoneHint}
        limit={CUSTOMER_LIMITS.phone_number}
        type="tel"
        autoComplete="tel"
      />
      <AuthCodeField name="auth_code" label={t.form.authCode} hint={t.form.authCodeHint} />
    </Form>
  );
}

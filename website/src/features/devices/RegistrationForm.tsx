import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS, DEVICE_LIMITS, phrase } from '@app/contract';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { RegisterDeviceDto, SoftwareNameDto } from '../../api/generated';
import { Form } from '../../components/Form';
import { SelectField, TextField } from '../../components/FormField';
import { useLocale } from '../../i18n/use-locale';

export type RegistrationValues = Record<keyof RegisterDeviceDto, string>;

interface Props {
  software: SoftwareNameDto[];
  defaultValues: RegistrationValues;
  onSubmit: (values: RegistrationValues) => Promise<unknown>;
}

export function RegistrationForm({ software, defaultValues, onSubmit }: Props): ReactElement {
  const { t } = useTranslation('devices');
  const locale = useLocale();
  const form = useForm({ defaultValues });

  return (
    <Form form={form} onSubmit={onSubmit} submitLabel={t('form.submit')} className="sm:grid-cols-2">
      <TextField
        name="serial_number"
        label={t('form.serial')}
        hint={t('form.serialHint')}
        limit={DEVICE_LIMITS.serial_number}
        autoComplete="off"
      />
      <SelectField
        name="software"
        label={t('form.software')}
        choices={software.map(({ id, name, version }) => ({ id, name: `${name} ${version}` }))}
        required
      />
      <TextField
        name="phone_number"
        label={t('form.phone')}
        hint={t('form.phoneHint')}
        limit={CUSTOMER_LIMITS.phone_number}
        type="tel"
        autoComplete="tel"
      />
      <TextField
        name="auth_code"
        label={t('form.authCode')}
        hint={t('form.authCodeHint')}
        limit={CUSTOMER_LIMITS.auth_code}
        check={(code) =>
          AUTH_CODE_FORMAT.pattern.test(code) ? undefined : phrase(AUTH_CODE_FORMAT.problem, locale)
        }
        inputMode="numeric"
        autoComplete="off"
      />
    </Form>
  );
}

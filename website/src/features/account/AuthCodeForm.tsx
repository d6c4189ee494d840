import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useResetAuthCode, type ResetAuthCodeDto } from '../../api/generated';
import { AuthCodeField } from '../../components/AuthCodeField';
import { Form } from '../../components/Form';
import { useMessages } from '../../i18n/use-messages';
import { toast } from '../../lib/toast';
import { useLogin, useSetProfile } from './use-login';

export function AuthCodeForm(): ReactElement {
  const t = useMessages('portal');
  const { customer, via_wechat } = useLogin();
  const form = useForm<ResetAuthCodeDto>({ defaultValues: { old_auth_code: '', new_auth_code: '' } });
  const reset = useResetAuthCode();
  const setProfile = useSetProfile();

  const save = async (data: ResetAuthCodeDto): Promise<void> => {
    setProfile(await reset.mutateAsync({ id: customer.id, data }));
    form.reset();
    toast(t.profile.codeSaved);
  };

  return (
    <Form
      form={form}
      onSubmit={save}
      submitLabel={customer.has_auth_code ? t.profile.changeCode : t.profile.setCode}
    >
      <p className="text-sm text-muted">{t.profile.codeLead}</p>
      {customer.has_auth_code && !via_wechat && (
        <AuthCodeField name="old_auth_code" label={t.profile.oldCode} />
      )}
      <AuthCodeField name="new_auth_code" label={t.profile.newCode} hint={t.profile.newCodeHint} />
    </Form>
  );
}

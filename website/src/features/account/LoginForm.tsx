import { CUSTOMER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { bindWechat, logInCustomer, type CustomerLoginDto } from '../../api/generated';
import { AuthCodeField } from '../../components/AuthCodeField';
import { Form } from '../../components/Form';
import { TextField } from '../../components/FormField';
import { useMessages } from '../../i18n/use-messages';
import { forgetBindingTicket } from './binding-ticket';
import { useSetLogin } from './use-login';

interface Props {
  phone?: string;
  /** With one, logging in also binds the WeChat account that it stands for. */
  bindingTicket?: string;
}

export function LoginForm({ phone, bindingTicket }: Props): ReactElement {
  const t = useMessages('portal');
  // An empty default would wipe what was typed while the page's script was still loading.
  const form = useForm<CustomerLoginDto>({ defaultValues: { phone_number: phone } });
  const setLogin = useSetLogin();

  const logIn = async (values: CustomerLoginDto): Promise<void> => {
    const login = await (bindingTicket
      ? bindWechat({ ...values, binding_ticket: bindingTicket })
      : logInCustomer(values));
    forgetBindingTicket();
    setLogin(login);
  };

  return (
    <Form form={form} onSubmit={logIn} submitLabel={bindingTicket ? t.login.bind : t.login.submit}>
      <TextField
        name="phone_number"
        label={t.fields.phone}
        limit={CUSTOMER_LIMITS.phone_number}
        type="tel"
        autoComplete="tel"
      />
      <AuthCodeField name="auth_code" label={t.login.code} hint={t.login.codeHint} />
    </Form>
  );
}

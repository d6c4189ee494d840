import { CONTACT_LIMITS, DESIRED_CONTACT, GENDER } from '@app/contract';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useCreateContactRequest, type CreateContactRequestDto } from '../../api/generated';
import { ButtonLink } from '../../components/Button';
import { ConsentFields } from '../../components/ConsentFields';
import { Form } from '../../components/Form';
import { RadioField, TextField } from '../../components/FormField';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { takeFocus } from '../../lib/browser';
import { paths } from '../../lib/paths';

function Sent(): ReactElement {
  const t = useMessages();
  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      role="status"
      className="grid justify-items-center gap-4 py-12 text-center outline-none"
    >
      <CircleCheck size={56} strokeWidth={1.25} className="text-good" />
      <h2 className="text-2xl">{t.contact.sentTitle}</h2>
      <p className="text-muted">{t.contact.sentText}</p>
      <ButtonLink to={paths.products} variant="outline" className="mt-3">
        {t.common.browseProducts}
      </ButtonLink>
    </div>
  );
}

export function ContactForm({ productId }: { productId?: number }): ReactElement {
  const t = useMessages();
  const locale = useLocale();
  const send = useCreateContactRequest();
  // Text has no default, so that what was typed before the scripts arrived is kept.
  const form = useForm<CreateContactRequestDto>({ defaultValues: { desired_contact: 'phone' } });
  if (send.isSuccess) return <Sent />;
  return (
    <Form
      form={form}
      onSubmit={(values) => send.mutateAsync({ data: { ...values, product_id: productId } })}
      submitLabel={t.contact.submit}
      className="sm:grid-cols-2"
    >
      <TextField name="name" label={t.contact.name} limit={CONTACT_LIMITS.name} autoComplete="name" />
      <RadioField name="gender" label={t.contact.gender} choices={GENDER.choices(locale)} required />
      <TextField
        name="company_name"
        label={t.contact.company}
        limit={CONTACT_LIMITS.company_name}
        autoComplete="organization"
        className="col-span-full"
      />
      <TextField
        name="phone"
        label={t.company.phone}
        limit={CONTACT_LIMITS.phone}
        type="tel"
        autoComplete="tel"
      />
      <TextField
        name="email"
        label={t.company.email}
        limit={CONTACT_LIMITS.email}
        type="email"
        autoComplete="email"
        check={(email, { desired_contact }) =>
          desired_contact === 'email' && !email ? t.contact.emailNeeded : undefined
        }
      />
      <RadioField
        name="desired_contact"
        label={t.contact.desiredContact}
        choices={DESIRED_CONTACT.choices(locale)}
        required
        className="col-span-full"
      />
      <TextField
        name="description"
        label={t.contact.description}
        limit={CONTACT_LIMITS.description}
        rows={4}
        placeholder={t.contact.descriptionHint}
        className="col-span-full"
      />
      <ConsentFields />
    </Form>
  );
}

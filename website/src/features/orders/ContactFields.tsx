import { ORDER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { TextField } from '../../components/FormField';
import { useMessages } from '../../i18n/use-messages';

export function ContactFields({ withPlace }: { withPlace: boolean }): ReactElement {
  const t = useMessages('portal');
  return (
    <>
      <TextField
        name="contact_name"
        label={t.fields.contact}
        limit={ORDER_LIMITS.contact_name}
        autoComplete="name"
      />
      <TextField
        name="phone_number"
        label={t.fields.phone}
        limit={ORDER_LIMITS.phone_number}
        type="tel"
        autoComplete="tel"
      />
      {withPlace && (
        <>
          <TextField
            name="company_name"
            label={t.fields.company}
            limit={ORDER_LIMITS.company_name}
            autoComplete="organization"
            className="col-span-full"
          />
          <TextField
            name="address"
            label={t.fields.address}
            limit={ORDER_LIMITS.address}
            autoComplete="street-address"
            className="col-span-full"
          />
        </>
      )}
    </>
  );
}

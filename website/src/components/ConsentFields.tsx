import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { Link } from 'react-router';
import { useMessages } from '../i18n/use-messages';
import { paths } from '../lib/paths';
import { CheckboxField } from './FormField';

/** For forms that need no login: `consent`, and `website`, a field that only a spam script fills in. */
export function ConsentFields(): ReactElement {
  const t = useMessages();
  const { register } = useFormContext();
  return (
    <>
      <input hidden tabIndex={-1} autoComplete="off" {...register('website')} />
      <CheckboxField
        name="consent"
        className="col-span-full text-sm"
        requiredText={t.form.consentRequired}
        label={
          <>
            {t.form.consentBefore}
            <Link to={paths.privacy} target="_blank" className="link">
              {t.nav.privacy}
            </Link>
            {t.form.consentAfter}
          </>
        }
      />
    </>
  );
}

import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { registerDevice, type RegistrationDto, type SoftwareNameDto } from '../../api/generated';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { Loading } from '../../components/QueryState';
import { useMessages } from '../../i18n/use-messages';
import { RegistrationForm, type RegistrationValues } from './RegistrationForm';

const ActivationCode = lazy(() => import('./ActivationCode'));

/** The form, then its result. A machine's link fills the form in: `?serial_number=…&software=…`. */
export function Registration({ software }: { software: SoftwareNameDto[] }): ReactElement {
  const t = useMessages('devices');
  const [parameters] = useSearchParams();
  // The portal's link brings the customer's phone number, outside the address.
  const known = useLocation().state as Partial<RegistrationValues> | null;
  const [sent, setSent] = useState<RegistrationValues>();
  const [registration, setRegistration] = useState<RegistrationDto>();

  const register = async (values: RegistrationValues): Promise<void> => {
    setRegistration(await registerDevice({ ...values, software: Number(values.software) }));
    setSent(values);
  };

  if (sent && registration) {
    return (
      <Suspense fallback={<Loading />}>
        <ActivationCode serial={sent.serial_number} registration={registration} />
        <Button
          variant="quiet"
          size="small"
          className="mt-4 -ml-4"
          onClick={() => setRegistration(undefined)}
        >
          {t.result.another}
        </Button>
      </Suspense>
    );
  }
  if (software.length === 0) return <Notice>{t.form.noSoftware}</Notice>;

  const serial_number = parameters.get('serial_number') ?? '';
  const named = parameters.get('software');
  const chosen = named
    ? software.find(({ id }) => String(id) === named)
    : software.length === 1 && software[0];
  // The other fields have no default, so that what was typed before the scripts arrived is kept.
  const fromLink = {
    ...known,
    serial_number: serial_number || undefined,
    software: chosen ? String(chosen.id) : undefined,
  };

  return (
    <>
      <h2 className="mb-6 text-2xl">{t.form.title}</h2>
      {!sent && serial_number && chosen && <Notice className="mb-6">{t.form.prefilled}</Notice>}
      <RegistrationForm
        software={software}
        defaultValues={sent ? { ...sent, serial_number: '' } : fromLink}
        onSubmit={register}
      />
    </>
  );
}

import { Cpu } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useListMyDevices, type CustomerDeviceDto } from '../../api/generated';
import { ButtonLink } from '../../components/Button';
import { EmptyState } from '../../components/EmptyState';
import { Heading } from '../../components/portal/Heading';
import { QueryState } from '../../components/QueryState';
import { useLogin } from '../../features/account/use-login';
import { DeviceCard } from '../../features/my-devices/DeviceCard';
import { useMessages } from '../../i18n/use-messages';
import { paths } from '../../lib/paths';

const SEARCH_FROM = 5;

function DeviceGrid({ devices }: { devices: CustomerDeviceDto[] }): ReactElement {
  const t = useMessages('portal');
  const [words, setWords] = useState('');
  const found = devices.filter(({ name, serial_number, product }) =>
    [name, serial_number, product?.name].join(' ').toLowerCase().includes(words.trim().toLowerCase()),
  );
  return (
    <>
      {devices.length >= SEARCH_FROM && (
        <input
          type="search"
          className="control mb-4 sm:max-w-sm"
          aria-label={t.devices.search}
          placeholder={t.devices.search}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      {found.length === 0 && <EmptyState icon={Cpu} text={words ? t.devices.noMatch : t.devices.none} />}
      <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
        {found.map((device) => (
          <DeviceCard key={device.id} device={device} />
        ))}
      </ul>
    </>
  );
}

export function DevicesPage(): ReactElement {
  const t = useMessages('portal');
  const { phone_number } = useLogin().customer;
  const query = useListMyDevices();
  return (
    <>
      <Heading title={t.devices.title}>
        <ButtonLink to={paths.registerDevice} state={{ phone_number }} variant="outline" size="small">
          {t.devices.register}
        </ButtonLink>
      </Heading>
      <QueryState query={query}>{(devices) => <DeviceGrid devices={devices} />}</QueryState>
    </>
  );
}

import { fillIn } from '@app/contract';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useGetMyDevice } from '../../api/generated';
import { ButtonLink } from '../../components/Button';
import { Heading } from '../../components/portal/Heading';
import { OrderList } from '../../features/orders/OrderList';
import { useMessages } from '../../i18n/use-messages';
import { idIn } from '../../lib/paths';
import { portalPaths } from '../../lib/portal-paths';

const TABS = [
  ['all', undefined],
  ['open', false],
  ['closed', true],
] as const;

export function OrdersPage(): ReactElement {
  const t = useMessages('portal');
  const [search, setSearch] = useSearchParams();
  const [current, is_closed] = TABS.find(([tab]) => tab === search.get('show')) ?? TABS[0];
  const device = idIn(search.get('device'));
  const serial = useGetMyDevice(device ?? 0, { query: { enabled: !!device } }).data?.serial_number;
  return (
    <>
      <Heading
        title={serial ? fillIn(t.orders.ofDevice, { serial }) : t.orders.title}
        back={device ? { to: portalPaths.devices, label: t.devices.title } : undefined}
      >
        <ButtonLink to={device ? portalPaths.newOrderFor(device) : portalPaths.newOrder} size="small">
          <Plus />
          {t.newOrder.title}
        </ButtonLink>
      </Heading>
      <div className="mb-4 grid grid-cols-3 gap-1 rounded-lg bg-surface p-1 text-sm sm:max-w-sm">
        {TABS.map(([tab]) => (
          <button
            key={tab}
            type="button"
            aria-pressed={tab === current}
            className={clsx(
              'min-h-9 rounded-md border',
              tab === current ? 'border-line bg-card font-semibold' : 'border-transparent text-muted',
            )}
            onClick={() => setSearch({ ...Object.fromEntries(search), show: tab }, { replace: true })}
          >
            {t.orders[tab]}
          </button>
        ))}
      </div>
      <OrderList
        filter={{ is_closed, device: device ? [device] : undefined }}
        emptyText={current === 'all' ? t.orders.none : t.orders.noneHere}
      />
    </>
  );
}

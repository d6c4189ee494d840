import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useListMyDevices } from '../../api/generated';
import { Heading } from '../../components/portal/Heading';
import { QueryState } from '../../components/QueryState';
import { useLogin } from '../../features/account/use-login';
import { NewOrderForm } from '../../features/orders/NewOrderForm';
import { useMessages } from '../../i18n/use-messages';
import { idIn } from '../../lib/paths';
import { portalPaths } from '../../lib/portal-paths';

export function NewOrderPage(): ReactElement {
  const t = useMessages('portal');
  const { customer } = useLogin();
  const chosenId = idIn(useSearchParams()[0].get('device'));
  const query = useListMyDevices();
  return (
    <div className="max-w-2xl">
      <Heading title={t.newOrder.title} back={{ to: portalPaths.orders, label: t.orders.title }} />
      <QueryState query={query}>
        {(devices) => (
          <NewOrderForm
            customer={customer}
            devices={devices}
            chosen={devices.find(({ id }) => id === chosenId)}
          />
        )}
      </QueryState>
    </div>
  );
}

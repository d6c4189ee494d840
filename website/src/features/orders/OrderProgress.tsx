import { ORDER_STATUS, type OrderStatus } from '@app/contract';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { TrackedOrderDto } from '../../api/generated';
import { ConfirmButton } from '../../components/portal/ConfirmButton';
import { Panel } from '../../components/portal/Panel';
import { Time } from '../../components/portal/Time';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { useOrderAction, type OrderCalls } from './order-calls';

const AHEAD: Partial<Record<OrderStatus, OrderStatus[]>> = {
  pending: ['processing', 'completed'],
  processing: ['completed'],
};

export function OrderProgress({ order, calls }: { order: TrackedOrderDto; calls: OrderCalls }): ReactElement {
  const t = useMessages('portal');
  const locale = useLocale();
  const act = useOrderAction(calls);
  const ahead = (AHEAD[order.status] ?? []).map((status) => ({ status, created_at: null }));
  const present = order.progress.length - 1;
  return (
    <Panel title={t.order.progress}>
      <ol>
        {[...order.progress, ...ahead].map(({ status, created_at }, index) => (
          <li
            key={index}
            aria-current={index === present ? 'step' : undefined}
            className="group relative pb-4 ps-7 last:pb-0"
          >
            <span
              className={clsx(
                'absolute start-1.25 top-3 h-full w-0.5 group-last:hidden',
                index < present ? 'bg-accent' : 'bg-line',
              )}
            />
            <span
              className={clsx(
                'absolute start-0 top-1.5 size-3 rounded-full',
                created_at ? 'bg-accent' : 'border-2 border-edge bg-card',
                index === present && 'ring-4 ring-accent/20',
              )}
            />
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 leading-6">
              <span className={clsx(index === present && 'font-semibold', !created_at && 'text-muted')}>
                {ORDER_STATUS.label(status, locale)}
              </span>
              {created_at && <Time at={created_at} className="text-sm text-muted" />}
            </p>
            {index === present && <p className="text-sm text-muted">{t.order.status[order.status]}</p>}
          </li>
        ))}
      </ol>
      {order.status === 'pending' && (
        <div className="mt-5">
          <ConfirmButton
            label={t.order.cancel}
            question={t.order.cancelQuestion}
            confirmLabel={t.order.cancelConfirm}
            onConfirm={() => act(calls.cancel)}
          />
        </div>
      )}
    </Panel>
  );
}

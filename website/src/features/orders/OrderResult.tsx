import { fillIn } from '@app/contract';
import type { ReactNode } from 'react';
import type { OutsidePartDto, SummaryDto } from '../../api/generated';
import { Panel } from '../../components/portal/Panel';
import { Time } from '../../components/portal/Time';
import { useMessages } from '../../i18n/use-messages';

export function OrderResult({
  summaries,
  parts = [],
}: {
  summaries: SummaryDto[];
  parts?: OutsidePartDto[];
}): ReactNode {
  const t = useMessages('portal');
  if (summaries.length + parts.length === 0) return null;
  return (
    <Panel title={t.order.result}>
      <div className="grid grid-cols-1 gap-4">
        {summaries.map(({ id, customer_summary, created_at }) => (
          <div key={id} className="border-s-3 border-good ps-4">
            <p className="whitespace-pre-wrap">{customer_summary}</p>
            <Time at={created_at} className="text-sm text-muted" />
          </div>
        ))}
        {parts.length > 0 && (
          <div className="text-sm">
            <h3 className="mb-2">{t.order.parts}</h3>
            <ul>
              {parts.map(({ id, name, new_serial }) => (
                <li key={id}>
                  {name}{' '}
                  {new_serial && (
                    <span className="text-muted">{fillIn(t.order.newSerial, { serial: new_serial })}</span>
                  )}
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </Panel>
  );
}

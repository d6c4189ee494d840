import { CARRIERS_ASKING_FOR_PHONE, trackingUrl } from '@app/contract';
import type { ReactElement } from 'react';
import type { OutsideParcelDto } from '../../api/generated';
import { CopyButton } from '../../components/CopyButton';
import { Badge } from '../../components/portal/Badge';
import { Facts } from '../../components/portal/Facts';
import { Panel } from '../../components/portal/Panel';
import { Time } from '../../components/portal/Time';
import { useMessages } from '../../i18n/use-messages';

function Parcel({ parcel }: { parcel: OutsideParcelDto }): ReactElement {
  const t = useMessages('portal');
  const { company, tracking_number, sent_at, received_at } = parcel;
  return (
    <li className="grid grid-cols-1 gap-2 py-4 first:pt-0 last:pb-0">
      <p className="flex items-center justify-between gap-3 font-semibold">
        {company === 'other' ? t.parcels.parcel : parcel.company_display}
        <Badge>{t.parcels[parcel.type]}</Badge>
      </p>
      {tracking_number && (
        <p className="flex items-center gap-1">
          <code className="min-w-0 text-sm">{tracking_number}</code>
          <CopyButton text={tracking_number} label={t.parcels.copy} iconOnly />
          <a
            href={trackingUrl(company, tracking_number)}
            target="_blank"
            rel="noreferrer"
            className="link ms-auto shrink-0 py-2 text-sm"
          >
            {t.parcels.track}
          </a>
        </p>
      )}
      <Facts
        facts={[
          [t.parcels.sent, sent_at && <Time at={sent_at} />],
          [t.parcels.received, received_at && <Time at={received_at} />],
        ]}
      />
      {tracking_number && CARRIERS_ASKING_FOR_PHONE.includes(company) && (
        <p className="text-xs text-muted">{t.parcels.phoneHint}</p>
      )}
    </li>
  );
}

export function Parcels({ parcels }: { parcels: OutsideParcelDto[] }): ReactElement {
  const t = useMessages('portal');
  return (
    <Panel title={t.parcels.title}>
      <ul className="divide-y divide-line">
        {parcels.map((parcel) => (
          <Parcel key={parcel.id} parcel={parcel} />
        ))}
      </ul>
    </Panel>
  );
}

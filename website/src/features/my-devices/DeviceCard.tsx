import { fillIn } from '@app/contract';
import { FileDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CustomerDeviceDto } from '../../api/generated';
import { buttonClass, ButtonLink } from '../../components/Button';
import { CopyButton } from '../../components/CopyButton';
import { Badge } from '../../components/portal/Badge';
import { Facts } from '../../components/portal/Facts';
import { useMessages } from '../../i18n/use-messages';
import { useInWechat } from '../../lib/browser';
import { portalPaths } from '../../lib/portal-paths';

/** WeChat blocks the download and the outside browser has no login, so there the signed link is offered to copy. */
function LicenseLink({ url }: { url: string }): ReactElement {
  const t = useMessages('portal');
  return useInWechat() ? (
    <CopyButton text={location.origin + url} label={t.devices.copyLicense} />
  ) : (
    <a href={url} download className={buttonClass({ variant: 'outline', size: 'small' })}>
      <FileDown />
      {t.devices.license}
    </a>
  );
}

export function DeviceCard({ device }: { device: CustomerDeviceDto }): ReactElement {
  const t = useMessages('portal');
  const { id, name, product, software, serial_number, activation_code, warranty_ends_on } = device;
  return (
    <li className="card flex min-w-0 flex-col gap-4 p-5 md:p-6">
      <div className="flex items-start justify-between gap-3">
        <h2 className="min-w-0 text-lg">{name || product?.name || serial_number}</h2>
        {!device.is_active && <Badge tone="bad">{t.devices.inactive}</Badge>}
        {activation_code && (
          <Badge tone={device.online ? 'good' : 'plain'}>
            {device.online ? t.devices.online : t.devices.offline}
          </Badge>
        )}
      </div>
      <Facts
        facts={[
          [t.fields.model, name && product?.name],
          [t.fields.serial, serial_number],
          [t.devices.software, software && `${software.name} ${software.version}`],
          [t.devices.delivered, device.delivered_on],
          [
            t.fields.warranty,
            warranty_ends_on && (
              <span className={device.in_warranty ? 'text-good' : undefined}>
                {fillIn(device.in_warranty ? t.devices.coveredUntil : t.devices.coveredTo, {
                  day: warranty_ends_on,
                })}
              </span>
            ),
          ],
          [t.devices.licensedUntil, device.license_expires_on],
        ]}
      />
      {activation_code && (
        <div className="rounded-lg bg-surface px-3 pb-3">
          <p className="-me-2 flex items-center justify-between text-xs text-muted">
            {t.devices.code}
            <CopyButton text={activation_code} label={t.devices.copyCode} iconOnly />
          </p>
          <code className="block text-[0.8125rem]/5 break-all md:text-sm">{activation_code}</code>
        </div>
      )}
      <div className="mt-auto flex flex-wrap gap-2 max-sm:*:grow">
        <ButtonLink to={portalPaths.newOrderFor(id)} variant="outline" size="small">
          {t.devices.report}
        </ButtonLink>
        <ButtonLink to={portalPaths.ordersOf(id)} variant="outline" size="small">
          {t.devices.history}
        </ButtonLink>
        {device.license_url && <LicenseLink url={device.license_url} />}
      </div>
    </li>
  );
}

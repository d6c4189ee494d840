import { Cpu } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { useScanLabel } from '../../api/generated';
import { Notice } from '../../components/Notice';
import { Heading } from '../../components/portal/Heading';
import { Loading, QueryState } from '../../components/QueryState';
import { EarlierReports } from '../../features/orders/EarlierReports';
import { ReportForm } from '../../features/orders/ReportForm';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { portalPaths } from '../../lib/portal-paths';

function ScannedReport({ label }: { label: string }): ReactElement {
  const t = useMessages('portal');
  // Scans are rate-limited, and coming back from the camera should not count as one.
  const scan = useScanLabel(
    encodeURIComponent(label),
    { lang: useLocale() },
    { query: { staleTime: Infinity } },
  );
  const deviceId = scan.data?.device_id;
  useEffect(() => {
    if (deviceId) location.replace(`/admin/devices/${deviceId}/show`);
  }, [deviceId]);

  if (deviceId) return <Loading />;
  if (scan.error?.status === 404) {
    return (
      <>
        <Notice tone="warn">{t.report.badLabel}</Notice>
        <ReportForm />
      </>
    );
  }
  return (
    <QueryState query={scan}>
      {({ product_name, serial_number }) => (
        <>
          <div className="flex items-center gap-4 rounded-xl bg-surface p-4">
            <Cpu size={32} strokeWidth={1.5} className="shrink-0 text-accent-ink" />
            <p className="min-w-0 leading-snug">
              <span className="block font-semibold">{product_name ?? t.fields.device}</span>
              <span className="text-sm text-muted">
                {t.fields.serial} {serial_number}
              </span>
            </p>
          </div>
          <ReportForm label={label} />
        </>
      )}
    </QueryState>
  );
}

export default function ReportPage(): ReactElement {
  const t = useMessages('portal');
  const { label } = useParams();
  return (
    <div className="wrap max-w-2xl py-6 md:py-12">
      <Heading title={t.report.title} isPrivate={!!label} />
      <div className="-mt-3 grid grid-cols-1 gap-5">
        <p className="text-muted">
          {t.report.lead}{' '}
          {!label && (
            <Link to={portalPaths.newOrder} className="link inline-block">
              {t.report.logIn}
            </Link>
          )}
        </p>
        <EarlierReports />
        {label ? <ScannedReport label={label} /> : <ReportForm />}
      </div>
    </div>
  );
}

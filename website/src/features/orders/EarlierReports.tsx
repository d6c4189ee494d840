import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Notice } from '../../components/Notice';
import { useMessages } from '../../i18n/use-messages';
import { useHydrated } from '../../lib/browser';
import { portalPaths } from '../../lib/portal-paths';
import { readStored, writeStored } from '../../lib/stored';

const KEY = 'fault reports';
const KEPT = 3;

interface Report {
  token: string;
  order_number: string;
}

function earlierReports(): Report[] {
  return readStored<Report[]>('localStorage', KEY) ?? [];
}

export function rememberReport(report: Report): void {
  writeStored('localStorage', KEY, [report, ...earlierReports()].slice(0, KEPT));
}

/** A reporter has no login. If they close the private link, scanning the label again leads back to it. */
export function EarlierReports(): ReactNode {
  const t = useMessages('portal');
  const reports = useHydrated() ? earlierReports() : [];
  return (
    reports.length > 0 && (
      <Notice className="text-sm">
        <p>{t.report.earlier}</p>
        <p className="flex flex-wrap gap-x-5">
          {reports.map(({ token, order_number }) => (
            <Link key={token} to={portalPaths.track(token)} className="link py-1">
              {order_number}
            </Link>
          ))}
        </p>
      </Notice>
    )
  );
}

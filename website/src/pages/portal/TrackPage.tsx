import type { ReactElement } from 'react';
import { useHref, useParams } from 'react-router';
import { useGetTrackedOrder } from '../../api/generated';
import { CopyButton } from '../../components/CopyButton';
import { linkCalls, LIVE } from '../../features/orders/order-calls';
import { OrderScreen } from '../../features/orders/OrderScreen';
import { useMessages } from '../../i18n/use-messages';
import { usePageContext } from '../../lib/page-context';
import { portalPaths } from '../../lib/portal-paths';

export default function TrackPage(): ReactElement {
  const t = useMessages('portal');
  // The generated client puts it into a path as it is.
  const token = encodeURIComponent(useParams().token ?? '');
  const link = usePageContext().origin + useHref(portalPaths.track(token));
  const query = useGetTrackedOrder(token, LIVE);
  return (
    <div className="wrap max-w-5xl py-6 md:py-12">
      <OrderScreen query={query} calls={linkCalls(token)} missingText={t.track.missing}>
        <div className="mb-4 flex flex-wrap items-center justify-between gap-3 rounded-xl bg-surface p-4 text-sm md:px-6">
          <p className="flex-1 basis-64">{t.track.keep}</p>
          <CopyButton text={link} label={t.track.copy} />
        </div>
      </OrderScreen>
    </div>
  );
}

import { fillIn } from '@app/contract';
import type { ReactElement, ReactNode } from 'react';
import type { CustomerOrderDetailDto, TrackedOrderDto } from '../../api/generated';
import { Notice } from '../../components/Notice';
import { Facts } from '../../components/portal/Facts';
import { Panel } from '../../components/portal/Panel';
import { Time } from '../../components/portal/Time';
import { useMessages } from '../../i18n/use-messages';
import { Attachments } from './Attachments';
import { Conversation } from './Conversation';
import type { OrderCalls } from './order-calls';
import { OrderProgress } from './OrderProgress';
import { OrderResult } from './OrderResult';
import { Parcels } from './Parcels';
import { Rating } from './Rating';
import { useUploads } from './uploads';

interface Props {
  /** The private link gives only the first part. */
  order: TrackedOrderDto & Partial<CustomerOrderDetailDto>;
  calls: OrderCalls;
}

function Notices({ order, calls }: Props): ReactNode {
  const t = useMessages('portal');
  const uploads = useUploads(calls);
  const failed = uploads.some(({ error }) => error);
  const sent = uploads.reduce((sum, { file, share }) => sum + file.size * share, 0);
  const percent = Math.floor((100 * sent) / uploads.reduce((sum, { file }) => sum + file.size, 0));
  return (
    <div className="mb-4 grid gap-3 empty:hidden">
      {uploads.length > 0 && (
        <Notice tone={failed ? 'warn' : 'info'}>
          {failed ? t.files.failed : fillIn(t.files.uploading, { percent })}
        </Notice>
      )}
      {!order.is_closed && order.waiting_on_customer && <Notice tone="warn">{t.order.awaitingYou}</Notice>}
      {!order.is_closed && order.visit_at && (
        <Notice>
          {t.order.visit} <Time at={order.visit_at} className="font-semibold" />
        </Notice>
      )}
    </div>
  );
}

function Request({ order }: Pick<Props, 'order'>): ReactElement {
  const t = useMessages('portal');
  const { device, in_warranty } = order;
  return (
    <Panel title={t.order.request}>
      <p className="mb-4 whitespace-pre-wrap">{order.details}</p>
      <Facts
        facts={[
          [t.fields.model, device?.product_name],
          [t.fields.serial, device?.serial_number],
          [
            t.fields.warranty,
            typeof in_warranty === 'boolean' && (in_warranty ? t.order.inWarranty : t.order.outOfWarranty),
          ],
          [t.fields.category, order.category !== 'other' && order.category_display],
          [t.fields.contact, order.contact_name],
          [t.fields.phone, order.phone_number],
          [t.fields.company, order.company_name],
          [t.fields.address, order.address],
          [t.order.created, <Time key="created" at={order.created_at} />],
        ]}
      />
    </Panel>
  );
}

/** One column on a phone, where the news comes first; two on a wide screen. */
export function OrderDetail(props: Props): ReactElement {
  const { order } = props;
  return (
    <>
      <Notices {...props} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2 xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-4">
          <OrderResult summaries={order.summaries} parts={order.parts} />
          <Rating {...props} />
          <OrderProgress {...props} />
          {!!order.logistics?.length && <Parcels parcels={order.logistics} />}
        </div>
        <div className="grid grid-cols-1 gap-4 xl:row-span-2">
          <Conversation {...props} />
          <Attachments {...props} />
        </div>
        <Request order={order} />
      </div>
    </>
  );
}

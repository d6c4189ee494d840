import { ORDER_SOURCE } from '@app/contract';
import { Rating } from '@mui/material';
import type { ReactElement } from 'react';
import type { OrderDto } from '../../../api/generated';
import { Columns } from '../../../components/Columns';
import { Page } from '../../../components/Page';
import { Prose } from '../../../components/Prose';
import { Section } from '../../../components/Section';
import { ShowPage } from '../../../components/ShowPage';
import { locale } from '../../../i18n/locale';
import { dotted } from '../../../lib/names';
import { formatDateTime } from '../../../lib/time';
import { can } from '../../../providers/session';
import { RepeatedFaultsAlert } from '../../../references/device-notes';
import { ORDERS } from '../../../references/order-paths';
import { Due, NeedsReplyChip, UrgentChip } from '../../../references/order-summary';
import { OrderStatusChip } from '../../../references/OrderStatusChip';
import { Composer } from '../timeline/Composer';
import { Timeline } from '../timeline/Timeline';
import { CustomerSection } from './CustomerSection';
import { HandlingSection } from './HandlingSection';
import { OrderActions } from './OrderActions';
import { PartsSection } from './PartsSection';
import { ProblemSection } from './ProblemSection';
import { showText } from './text';

export default function OrderShow(): ReactElement {
  return (
    <ShowPage<OrderDto> live>
      {(order) => (
        <Page
          title={order.order_number}
          badges={
            <>
              <OrderStatusChip status={order.status} />
              <UrgentChip order={order} />
              <Due order={order} />
              <NeedsReplyChip order={order} />
            </>
          }
          subtitle={dotted(
            formatDateTime(order.created_at),
            ORDER_SOURCE.label(order.source, locale),
            order.reference,
          )}
          backTo={`/${ORDERS}`}
          actions={<OrderActions order={order} />}
        >
          {order.device && !order.is_closed && <RepeatedFaultsAlert deviceId={order.device.id} />}
          <Columns
            asideFirst
            lead={<ProblemSection order={order} />}
            aside={
              <>
                {order.rating !== null && (
                  <Section title={showText.rating}>
                    <Rating
                      readOnly
                      value={order.rating}
                      getLabelText={(score) => showText.stars({ score })}
                    />
                    <Prose>{order.rating_comment}</Prose>
                  </Section>
                )}
                <HandlingSection order={order} />
                <CustomerSection order={order} />
                {can('aftersales.view_report') && <PartsSection orderId={order.id} />}
              </>
            }
          >
            {can('aftersales.change_order') && <Composer order={order} />}
            <Timeline order={order} />
          </Columns>
        </Page>
      )}
    </ShowPage>
  );
}

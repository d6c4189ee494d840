import { columnsOf, defineView, many } from '../../../common/listing';
import { customerOrderView, OF_ORDER, outsidePartView, summaryView } from '../portal/outside-order.view';
import type { ServiceReportDto, SignedSummaryDto } from './field-work.dto';

const signedSummaryView = defineView<SignedSummaryDto>({
  ...summaryView,
  where: `e.customer_summary <> '' OR e.signature IS NOT NULL`,
  fields: {
    ...summaryView.fields,
    ...columnsOf('e', ['signer', 'signature', 'last_part_id']),
    signed_order: (locale) => `e.signed_order->'${locale}'`,
  },
});

/** Built on the customer's own view, since the customer gets the printed page. */
export const serviceReportView = defineView<ServiceReportDto>({
  ...customerOrderView,
  fields: {
    ...customerOrderView.fields,
    summaries: many(signedSummaryView, OF_ORDER),
    parts: many(outsidePartView, OF_ORDER),
  },
});

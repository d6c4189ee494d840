import { defineText } from '../../../i18n/text';

export const text = defineText({
  history: ['设备履历', 'History'],
  orders: ['工单', 'Orders'],
  parcels: ['物流', 'Parcels'],
  parts: ['更换配件', 'Parts'],
  hardware: ['硬件变更', 'Hardware'],
  license: ['授权与归属', 'Licence'],
  empty: ['还没有记录', 'Nothing yet'],
  order: ['工单 {number}', 'Order {number}'],
  rating: ['评分 {score} / 5', 'Rated {score} of 5'],
  replaced: ['更换{name}', 'Replaced: {name}'],
  received: ['已签收', 'Received'],
  firstReport: ['记录硬件信息', 'Hardware recorded'],
  delivered: ['交付', 'Delivered'],
  warrantyEnded: ['保修到期', 'Warranty ended'],
});

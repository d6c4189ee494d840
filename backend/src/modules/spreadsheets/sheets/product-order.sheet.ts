import { wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { productOrderList } from '../../products';
import { OF_CUSTOMER, OF_SOFTWARE } from './shared-columns';

export const productOrderSheet = defineSheet({
  resource: 'product-orders',
  title: wording('产品订单', 'Product orders'),
  access: 'products.view_order',
  list: productOrderList,
  columns: {
    reference: {
      label: wording('订单号', 'Reference'),
      kind: kinds.code,
      aliases: '订单编号 合同号 合同编号 外部编号 参考号 单号 order_number order_no contract',
      note: wording(
        '您自己的订单号或合同号。有了它，改正后的文件可直接再次导入。',
        'Your own order or contract number. With it, a corrected file can simply be imported again.',
      ),
    },
    ...OF_CUSTOMER,
    ...OF_SOFTWARE,
    quantity: {
      label: wording('数量', 'Quantity'),
      kind: kinds.integer({ 套: 1, 台: 1, 个: 1, 席: 1, seats: 1, pcs: 1 }),
      aliases: '席位 席位数 授权数量 授权数 购买数量 套数 seats qty',
    },
    created_at: {
      label: wording('下单时间', 'Ordered'),
      kind: kinds.moment,
      aliases: '下单日期 订单日期 购买日期 签订日期 创建时间 日期 date order_date',
    },
    remark: { label: wording('备注', 'Remark'), aliases: '说明 备注信息 remarks note notes' },
    id: {
      label: wording('系统编号', 'System id'),
      kind: kinds.integer(),
      aliases: '',
      note: wording(
        '新订单留空。导出的文件用它指明已有的订单。',
        'Empty for a new order. An export names stored orders by it.',
      ),
    },
  },
});

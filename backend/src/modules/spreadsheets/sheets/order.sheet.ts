import { ORDER_CATEGORY, ORDER_SOURCE, ORDER_STATUS, PRIORITY, wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { orderList } from '../../aftersales';
import { nameOfUser } from '../../users';
import { COMPANY_HEADERS, created_at, PHONE_HEADERS } from './shared-columns';

export const orderSheet = defineSheet({
  resource: 'aftersales-orders',
  title: wording('售后工单', 'Service orders'),
  access: 'aftersales.view_order',
  list: orderList,
  columns: {
    order_number: {
      label: wording('工单号', 'Order number'),
      kind: kinds.code,
      aliases: '工单编号 单号 报修单号 服务单号 维修单号 order_no ticket',
      note: wording(
        '本系统的工单号指明已有的工单。其他编号会存为外部编号。',
        'One of ours names a stored order. Any other number is kept as the reference.',
      ),
    },
    reference: {
      label: wording('外部编号', 'Reference'),
      kind: kinds.code,
      aliases: '原工单号 原单号 旧工单号 参考号',
      note: wording(
        '原系统中的编号。再次导入时据此找到工单。',
        'Its number in the old system, by which a later import finds it.',
      ),
    },
    created_at: { ...created_at, aliases: '报修时间 报修日期 创建日期 受理时间 受理日期 日期 时间 date' },
    status: {
      label: wording('状态', 'Status'),
      kind: kinds.choice(ORDER_STATUS, {
        pending: '未处理 待受理 新建 new open',
        processing: '进行中 维修中 in_progress',
        completed: '完成 已解决 已处理 已结单 已完结 done resolved',
        cancelled: '取消 canceled',
        rejected: '拒绝 已驳回',
      }),
      aliases: '工单状态 处理状态',
      note: wording(
        '待处理、处理中、已完成、已取消或已拒绝。留空为待处理。',
        'Pending, Processing, Completed, Cancelled or Rejected. Pending when left empty.',
      ),
    },
    priority: {
      label: wording('优先级', 'Priority'),
      kind: kinds.choice(PRIORITY, { high: '紧急 urgent', medium: '普通 一般 normal' }),
      aliases: '紧急程度',
    },
    category: {
      label: wording('类别', 'Category'),
      kind: kinds.choice(ORDER_CATEGORY, {
        hardware: '硬件故障 硬件问题',
        software: '软件故障 软件问题',
        other: '其它',
      }),
      aliases: '工单类别 问题类别 故障类别 分类',
    },
    company_name: { label: wording('公司名称', 'Company'), aliases: COMPANY_HEADERS },
    contact_name: {
      label: wording('联系人', 'Contact'),
      aliases: '联系人姓名 报修人 姓名 客户姓名 name full_name',
    },
    phone_number: {
      label: wording('联系电话', 'Phone'),
      kind: kinds.phone,
      aliases: `报修电话 ${PHONE_HEADERS}`,
    },
    address: { label: wording('地址', 'Address'), aliases: '联系地址 服务地址 客户地址 详细地址' },
    details: {
      label: wording('问题描述', 'Details'),
      aliases: '故障描述 故障现象 报修内容 问题 故障 描述 详情 内容 description problem',
    },
    internal_notes: {
      label: wording('内部备注', 'Internal notes'),
      aliases: '备注 处理结果 处理记录 notes remark',
    },
    customer_phone: {
      label: wording('客户账号电话', 'Customer’s phone'),
      kind: kinds.phone,
      from: '(SELECT phone_number FROM customers WHERE id = o.customer_id)',
      aliases: '客户账号',
      note: wording(
        '工单所属客户的电话。留空则按联系电话或设备查找客户。',
        'Of the customer whose order it is. Left empty, the contact’s phone or the device finds them.',
      ),
    },
    device_serial: {
      label: wording('设备序列号', 'Device serial'),
      kind: kinds.code,
      from: '(SELECT serial_number FROM devices WHERE id = o.device_id)',
      aliases: '序列号 sn 设备sn 设备编号 serial_number serial device',
      note: wording('已有设备的序列号，请先导入设备。', 'Of a stored device, so import devices first.'),
    },
    served_by: {
      label: wording('负责人', 'Assignees'),
      kind: kinds.names,
      from: `ARRAY(SELECT ${nameOfUser} FROM users u WHERE u.id = ANY(o.served_by_ids) ORDER BY u.id)`,
      aliases: '处理人 工程师 服务人员 维修人员 assignee engineer',
      note: wording(
        '员工的姓名或用户名，多人用顿号或逗号分开。',
        'Names or usernames of staff, with commas between.',
      ),
    },
    visit_at: { label: wording('上门时间', 'Visit'), kind: kinds.moment, aliases: '上门日期 预约时间' },
    status_updated_at: {
      label: wording('状态更新时间', 'Status changed'),
      kind: kinds.moment,
      aliases: '完成时间 完成日期 结单时间 关闭时间 closed_at completed_at',
    },
    source: { label: wording('来源', 'Source'), kind: kinds.choice(ORDER_SOURCE) },
    in_warranty: { label: wording('保内', 'In warranty'), kind: kinds.flag },
    responded_at: { label: wording('首次响应时间', 'First response'), kind: kinds.moment },
    due_at: { label: wording('处理时限', 'Due'), kind: kinds.moment },
    rating: { label: wording('评分', 'Rating'), kind: kinds.integer() },
    rating_comment: { label: wording('客户评价', 'Customer’s comment') },
  },
});

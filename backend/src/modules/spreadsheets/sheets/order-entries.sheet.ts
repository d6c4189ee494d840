import {
  ACTIVITY_TYPE,
  LOGISTICS_COMPANY,
  LOGISTICS_TYPE,
  PROBLEM_CATEGORY,
  RESOLUTION_STATUS,
  SENDER,
  SERVICE_LOG_TYPE,
  wording,
} from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import {
  activityList,
  attachmentList,
  logisticsList,
  messageList,
  partList,
  reportList,
  savedReplyList,
  serviceLogList,
} from '../../aftersales';
import { nameOfUser } from '../../users';
import { created_at } from './shared-columns';

const as_order_order_number = { label: wording('工单号', 'Order number') };
const remark = { label: wording('备注', 'Remark') };
const TYPE = wording('类型', 'Type');
const WHO_AND_WHEN = {
  operator: {
    label: wording('经办人', 'Operator'),
    from: `(SELECT ${nameOfUser} FROM users u WHERE u.id = e.operator_id)`,
  },
  created_at,
};
const FROM_AND_TO = {
  sender: { label: wording('发送方', 'From'), kind: kinds.choice(SENDER) },
  is_public: { label: wording('客户可见', 'Shown to the customer'), kind: kinds.flag },
};

export const activitySheet = defineSheet({
  resource: 'aftersales-order-activities',
  title: wording('工单动态', 'Order activities'),
  access: 'aftersales.view_activity',
  list: activityList,
  columns: {
    as_order_order_number,
    as_order_company_name: { label: wording('公司名称', 'Company') },
    type: { label: TYPE, kind: kinds.choice(ACTIVITY_TYPE) },
    subject: { label: wording('主题', 'Subject') },
    description: { label: wording('说明', 'Description') },
    ...WHO_AND_WHEN,
  },
});

export const logisticsSheet = defineSheet({
  resource: 'aftersales-order-logistics',
  title: wording('物流记录', 'Logistics'),
  access: 'aftersales.view_logistics',
  list: logisticsList,
  columns: {
    as_order_order_number,
    type: { label: TYPE, kind: kinds.choice(LOGISTICS_TYPE) },
    company: { label: wording('快递公司', 'Carrier'), kind: kinds.choice(LOGISTICS_COMPANY) },
    tracking_number: { label: wording('运单号', 'Tracking number') },
    sent_at: { label: wording('寄出时间', 'Sent'), kind: kinds.moment },
    received_at: { label: wording('签收时间', 'Received'), kind: kinds.moment },
    remark,
    ...WHO_AND_WHEN,
  },
});

export const reportSheet = defineSheet({
  resource: 'aftersales-order-reports',
  title: wording('维修报告', 'Reports'),
  access: 'aftersales.view_report',
  list: reportList,
  columns: {
    as_order_order_number,
    problem_category: { label: wording('问题类别', 'Problem'), kind: kinds.choice(PROBLEM_CATEGORY) },
    resolution_status: { label: wording('处理结果', 'Resolution'), kind: kinds.choice(RESOLUTION_STATUS) },
    customer_summary: { label: wording('给客户的说明', 'Summary for the customer') },
    internal_report: { label: wording('内部报告', 'Internal report') },
    signer: { label: wording('签字人', 'Signed by') },
    ...WHO_AND_WHEN,
  },
});

export const serviceLogSheet = defineSheet({
  resource: 'aftersales-order-service-logs',
  title: wording('服务记录', 'Service logs'),
  access: 'aftersales.view_service_log',
  list: serviceLogList,
  columns: {
    as_order_order_number,
    type: { label: TYPE, kind: kinds.choice(SERVICE_LOG_TYPE) },
    content: { label: wording('内容', 'Content') },
    service_at: { label: wording('开始时间', 'Start'), kind: kinds.moment },
    service_end_at: { label: wording('结束时间', 'End'), kind: kinds.moment },
    remark,
    ...WHO_AND_WHEN,
  },
});

export const partSheet = defineSheet({
  resource: 'aftersales-order-parts',
  title: wording('更换配件', 'Replaced parts'),
  access: 'aftersales.view_report',
  list: partList,
  columns: {
    as_order_order_number,
    name: { label: wording('配件名称', 'Part') },
    old_serial: { label: wording('旧件序列号', 'Old serial') },
    new_serial: { label: wording('新件序列号', 'New serial') },
    ...WHO_AND_WHEN,
  },
});

export const messageSheet = defineSheet({
  resource: 'aftersales-order-messages',
  title: wording('工单留言', 'Order messages'),
  access: 'aftersales.view_order',
  list: messageList,
  columns: {
    as_order_order_number,
    ...FROM_AND_TO,
    body: { label: wording('内容', 'Text') },
    ...WHO_AND_WHEN,
  },
});

export const attachmentSheet = defineSheet({
  resource: 'aftersales-order-attachments',
  title: wording('工单附件', 'Order attachments'),
  access: 'aftersales.view_order',
  list: attachmentList,
  columns: {
    as_order_order_number,
    name: { label: wording('文件名', 'File name') },
    type: { label: TYPE },
    ...FROM_AND_TO,
    ...WHO_AND_WHEN,
  },
});

export const savedReplySheet = defineSheet({
  resource: 'saved-replies',
  title: wording('常用回复', 'Saved replies'),
  access: 'aftersales.view_saved_reply',
  list: savedReplyList,
  columns: {
    title: { label: wording('标题', 'Title') },
    body: { label: wording('内容', 'Text') },
    created_at,
  },
});

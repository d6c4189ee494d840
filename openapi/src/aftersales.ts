import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { LONG_TEXT } from './limits';
import { wording } from './locales';

export const ORDER_STATUS = defineEnum('OrderStatus', {
  pending: wording('待处理', 'Pending'),
  processing: wording('处理中', 'Processing'),
  completed: wording('已完成', 'Completed'),
  cancelled: wording('已取消', 'Cancelled'),
  rejected: wording('已拒绝', 'Rejected'),
});
export type OrderStatus = ValueOf<typeof ORDER_STATUS>;

export const PRIORITY = defineEnum('Priority', {
  high: wording('高', 'High'),
  medium: wording('中', 'Medium'),
  low: wording('低', 'Low'),
});
export type Priority = ValueOf<typeof PRIORITY>;

export const ORDER_CATEGORY = defineEnum('OrderCategory', {
  hardware: wording('硬件', 'Hardware'),
  software: wording('软件', 'Software'),
  other: wording('其他', 'Other'),
});
export type OrderCategory = ValueOf<typeof ORDER_CATEGORY>;

export const ORDER_SOURCE = defineEnum('OrderSource', {
  staff: wording('员工录入', 'Entered by staff'),
  portal: wording('客户中心', 'Customer portal'),
  label: wording('扫码报修', 'Label scan'),
  website: wording('网站报修', 'Website report'),
  import: wording('导入', 'Imported'),
});
export type OrderSource = ValueOf<typeof ORDER_SOURCE>;

/** Whoever reports a fault with no login follows it by a private link. */
export function hasPrivateLink(source: OrderSource): boolean {
  return source === 'label' || source === 'website';
}

export const ACTIVITY_TYPE = defineEnum('ActivityType', {
  field_update: wording('修改内容', 'Field update'),
  assignment: wording('人员指派', 'Assignment'),
  status_update: wording('状态变更', 'Status update'),
  report: wording('维修报告', 'Report'),
  logistics: wording('物流', 'Logistics'),
  service_log: wording('服务记录', 'Service log'),
  other: wording('其他', 'Other'),
});
export type ActivityType = ValueOf<typeof ACTIVITY_TYPE>;

export const LOGISTICS_COMPANY = defineEnum('LogisticsCompany', {
  shunfeng: wording('顺丰速运', 'SF Express'),
  yuantong: wording('圆通速递', 'YTO Express'),
  zhongtong: wording('中通快递', 'ZTO Express'),
  shentong: wording('申通快递', 'STO Express'),
  yunda: wording('韵达快递', 'Yunda Express'),
  jd: wording('京东物流', 'JD Logistics'),
  ems: wording('EMS', 'EMS'),
  debang: wording('德邦快递', 'Deppon'),
  other: wording('其他', 'Other'),
});
export type LogisticsCompany = ValueOf<typeof LOGISTICS_COMPANY>;

/** Their tracking pages also ask for the last four digits of the sender's or recipient's phone. */
export const CARRIERS_ASKING_FOR_PHONE: readonly LogisticsCompany[] = ['shunfeng', 'zhongtong'];

/** The parcel's page on kuaidi100, which guesses the carrier when none is named. */
export function trackingUrl(company: LogisticsCompany, trackingNumber: string): string {
  const carrier = company === 'other' ? '' : `com=${company === 'debang' ? 'debangkuaidi' : company}&`;
  return `https://www.kuaidi100.com/chaxun?${carrier}nu=${encodeURIComponent(trackingNumber)}`;
}

export const LOGISTICS_TYPE = defineEnum('LogisticsType', {
  outbound: wording('寄给客户', 'To the customer'),
  inbound: wording('客户寄回', 'From the customer'),
});
export type LogisticsType = ValueOf<typeof LOGISTICS_TYPE>;

export const PROBLEM_CATEGORY = defineEnum('ProblemCategory', {
  HARDWARE: wording('硬件故障', 'Hardware'),
  SOFTWARE: wording('软件问题', 'Software'),
  OPERATION: wording('操作问题', 'Operation'),
  OTHER: wording('其他', 'Other'),
});
export type ProblemCategory = ValueOf<typeof PROBLEM_CATEGORY>;

export const RESOLUTION_STATUS = defineEnum('ResolutionStatus', {
  RESOLVED: wording('已解决', 'Resolved'),
  REJECTED: wording('不予处理', 'Rejected'),
  PENDING: wording('待解决', 'Pending'),
});
export type ResolutionStatus = ValueOf<typeof RESOLUTION_STATUS>;

export const SERVICE_LOG_TYPE = defineEnum('ServiceLogType', {
  phone_call: wording('电话沟通', 'Phone call'),
  email: wording('邮件', 'Email'),
  chat: wording('在线沟通', 'Chat'),
  onsite_service: wording('上门服务', 'On-site service'),
  remote_assistance: wording('远程协助', 'Remote assistance'),
  information_request: wording('索取资料', 'Information request'),
  internal_note: wording('内部备注', 'Internal note'),
  other: wording('其他', 'Other'),
});
export type ServiceLogType = ValueOf<typeof SERVICE_LOG_TYPE>;

export const SENDER = defineEnum('Sender', {
  staff: wording('客服', 'Service team'),
  customer: wording('客户', 'Customer'),
  reporter: wording('报修人', 'Reporter'),
});
/** A reporter is whoever holds an order's private link. */
export type Sender = ValueOf<typeof SENDER>;

export const ORDER_LIMITS = {
  company_name: { max: 50 },
  address: { max: 200 },
  contact_name: { min: 1, max: 50 },
  phone_number: { min: 1, max: 20 },
  details: { min: 1, max: LONG_TEXT },
  internal_notes: { max: LONG_TEXT },
  reference: { max: 64 },
} as const;
export const MAX_ASSIGNEES = 50;

export const ACTIVITY_LIMITS = { subject: { max: 150 }, description: { max: LONG_TEXT } } as const;

export const LOGISTICS_LIMITS = { tracking_number: { max: 50 }, remark: { max: 200 } } as const;

export const REPORT_LIMITS = {
  internal_report: { max: LONG_TEXT },
  customer_summary: { max: LONG_TEXT },
} as const;

export const SERVICE_LOG_LIMITS = { content: { min: 1, max: LONG_TEXT }, remark: { max: 200 } } as const;

export const MESSAGE_LIMITS = { body: { min: 1, max: LONG_TEXT } } as const;

export const SAVED_REPLY_LIMITS = { title: { min: 1, max: 50 }, body: MESSAGE_LIMITS.body } as const;

export const PART_LIMITS = {
  name: { min: 1, max: 100 },
  old_serial: { max: 64 },
  new_serial: { max: 64 },
} as const;

export const MAX_PARTS = 50;

export const SIGNATURE_LIMITS = { signer: { max: 50 }, signature: { max: 300_000 } } as const;

/** How many files a customer or reporter can add to one order. */
export const MAX_OUTSIDE_ATTACHMENTS = 20;

export const RATING_LIMITS = { score: { min: 1, max: 5 }, comment: { max: 500 } } as const;

export const AFTERSALES_ERRORS = {
  'order.invalid_transition': defineError(
    409,
    '工单不能从“{from}”变为“{to}”。',
    'An order cannot move from {from} to {to}.',
  ),
  'order.not_pending': defineError(
    409,
    '工单已在处理或已结束，无法取消。请联系我们。',
    'The order is being handled or has ended, so it cannot be cancelled. Please contact us.',
  ),
  'order.not_completed': defineError(
    409,
    '服务完成后才能评价。',
    'The service can be rated once it is completed.',
  ),
  'order.already_rated': defineError(409, '您已评价过本次服务。', 'You have already rated this service.'),
  'order.too_many_files': defineError(
    409,
    '每个工单最多上传 {max} 个文件。',
    'An order takes at most {max} files.',
  ),
  'order.no_private_link': defineError(
    409,
    '只有扫码或在网站上报修的工单才有专属链接。',
    'Only an order reported from a label or on the website has a private link.',
  ),
  'report.signed': defineError(
    409,
    '客户的签字涵盖这份报告，不能删除它，也不能修改给客户的说明。如需更正，请另写一份报告。',
    'The customer’s signature covers this report, so it cannot be deleted and its summary cannot change. To correct it, write another report.',
  ),
  'part.signed': defineError(
    409,
    '客户已签字确认这个配件，不能再修改或删除。如需更正，请另写一份报告。',
    'The customer has signed for this part, so it cannot be changed or deleted. To correct it, write another report.',
  ),
  'activity.written_by_system': defineError(
    403,
    '系统记录的动态只有超级管理员可以修改或删除。',
    'Only a superuser may change or delete an activity that the system wrote.',
  ),
};

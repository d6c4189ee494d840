import { wording, type Wording } from './locales';

export const PERMISSION_ACTIONS = {
  view: wording('查看', 'View'),
  add: wording('新建', 'Add'),
  change: wording('修改', 'Change'),
  delete: wording('删除', 'Delete'),
};
type Action = keyof typeof PERMISSION_ACTIONS;

const ALL = ['view', 'add', 'change', 'delete'] as const;

/** What can be permitted, by `module.resource`. */
const SUBJECTS = {
  'aftersales.order': { actions: ALL, label: wording('售后工单', 'Service orders') },
  'aftersales.activity': { actions: ALL, label: wording('工单动态', 'Order activities') },
  'aftersales.logistics': { actions: ALL, label: wording('物流记录', 'Logistics') },
  'aftersales.report': { actions: ALL, label: wording('维修报告', 'Reports') },
  'aftersales.service_log': { actions: ALL, label: wording('服务记录', 'Service logs') },
  'aftersales.saved_reply': { actions: ALL, label: wording('常用回复', 'Saved replies') },
  'calendar.calendar': {
    actions: ['view', 'change'],
    label: wording('工作日历与时限', 'Calendar and due times'),
  },
  'customers.customer': { actions: ALL, label: wording('客户', 'Customers') },
  'devices.device': { actions: ALL, label: wording('设备', 'Devices') },
  'contacts.request': { actions: ['view', 'delete'], label: wording('联系请求', 'Contact requests') },
  'products.order': { actions: ALL, label: wording('产品订单', 'Product orders') },
  'products.software': { actions: ALL, label: wording('软件', 'Software') },
  'products.display': { actions: ALL, label: wording('产品展示', 'Products') },
  'products.file': { actions: ALL, label: wording('产品文件', 'Product files') },
  'site.content': {
    actions: ['view', 'change'],
    label: wording('网站内容与设置', 'Site content and settings'),
  },
  'users.user': { actions: ALL, label: wording('员工账号', 'Staff accounts') },
} as const satisfies Record<string, { actions: readonly Action[]; label: Wording }>;

type Subjects = typeof SUBJECTS;

/** Reads `module.action_resource`, such as `aftersales.change_order`. */
export type Permission = {
  [Subject in keyof Subjects]: Subject extends `${infer Module}.${infer Resource}`
    ? `${Module}.${Subjects[Subject]['actions'][number]}_${Resource}`
    : never;
}[keyof Subjects];

export interface PermissionGroup {
  label: Wording;
  permissions: { action: Action; name: Permission }[];
}

export const PERMISSION_GROUPS: PermissionGroup[] = Object.entries(SUBJECTS).map(
  ([subject, { actions, label }]) => ({
    label,
    permissions: actions.map((action) => ({
      action,
      name: subject.replace('.', `.${action}_`) as Permission,
    })),
  }),
);

export const PERMISSIONS: Permission[] = PERMISSION_GROUPS.flatMap((group) =>
  group.permissions.map(({ name }) => name),
);

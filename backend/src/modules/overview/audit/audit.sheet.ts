import { AUDIT_ACTION, AUDIT_RESOURCE, DEFAULT_LOCALE, wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { auditList } from './audit.view';
import { readableChanges, type AuditFacts } from './readable-changes';

const summary: kinds.Kind = {
  ...kinds.text,
  write: (facts: AuditFacts, zone) =>
    readableChanges(facts, DEFAULT_LOCALE, zone)
      .map(
        (change) =>
          `${change.label}：${[change.old, change.new].filter((side) => side !== null).join(' → ')}`,
      )
      .join('\n'),
};

export const auditSheet = defineSheet({
  resource: 'audit-log',
  title: wording('操作日志', 'The audit log'),
  access: 'superuser',
  list: auditList,
  columns: {
    created_at: { label: wording('时间', 'Time'), kind: kinds.moment },
    user_name: { label: wording('操作人', 'Who') },
    username: { label: wording('用户名', 'Username') },
    action: { label: wording('操作', 'Action'), kind: kinds.choice(AUDIT_ACTION) },
    resource: { label: wording('对象', 'Resource'), kind: kinds.choice(AUDIT_RESOURCE) },
    record_id: { label: wording('记录编号', 'Record id'), kind: kinds.amount },
    record_name: { label: wording('记录', 'Record') },
    summary: { label: wording('内容', 'Changes'), kind: summary },
    ip: { label: wording('IP 地址', 'IP address') },
  },
});

import { defineText } from '../../../i18n/text';

export const text = defineText({
  search: ['搜索工单号、客户、设备或 IP', 'Order number, customer, device or IP'],
  empty: [
    '员工的每次修改、登录和导出都会记在这里。',
    'Every change, login and export by staff is recorded here.',
  ],
  time: ['时间', 'Time'],
  who: ['操作人', 'Who'],
  action: ['操作', 'Action'],
  resource: ['对象', 'Resource'],
  from: ['开始日期', 'From'],
  to: ['结束日期', 'To'],
  changes: ['内容', 'Changes'],
  details: ['详情', 'Details'],
  field: ['字段', 'Field'],
  old: ['原值', 'Before'],
  new: ['新值', 'After'],
  value: ['内容', 'Value'],
  commandLine: ['命令行', 'Command line'],
  history: ['此记录的全部日志', 'This record’s whole log'],
  oneRecord: ['记录 #{id}', 'Record #{id}'],
});

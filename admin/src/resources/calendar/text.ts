import { defineText } from '../../i18n/text';

export const text = defineText({
  title: ['工作日历与时限', 'Calendar and targets'],
  subtitle: ['工单的响应和解决时限只按工作时间计算。', 'Due times count working hours only.'],
  missing: [
    '还没有 {years} 年的节假日数据，时限会把节假日当作工作日。请在日历中标出放假和调休上班的日子。',
    'No holidays are known for {years}, so due times count them as workdays. Mark the holidays and make-up workdays in the calendar.',
  ],
  open: ['打开日历', 'Open the calendar'],
  targets: ['服务时限', 'Targets'],
  targetsHint: ['单位为工作小时', 'In working hours'],
  response: ['{priority}优先级：首次响应', '{priority}: first response'],
  resolution: ['{priority}优先级：解决', '{priority}: resolution'],
  hours: ['工作时间', 'Working hours'],
  hoursHint: ['两个时段之间为休息时间', 'The gap between two periods is a break'],
  weekdays: ['每周工作日', 'Usual workdays'],
  from: ['开始', 'From'],
  to: ['结束', 'To'],
  addPeriod: ['添加时段', 'Add a period'],
  days: ['节假日与调休', 'Holidays and make-up workdays'],
  daysHint: [
    '点击某一天，在上班和休息之间切换。带圆点的是您改过的日子。',
    'Click a day to switch it between work and rest. A dot marks your own changes.',
  ],
  earlier: ['前三个月', 'Earlier months'],
  later: ['后三个月', 'Later months'],
  rest: ['休', 'Off'],
  work: ['班', 'Work'],
});

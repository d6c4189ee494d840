import { wording } from './locales';

/** What can be wrong with one field. The server and the forms word it alike. */
export const FIELD_PROBLEMS = {
  required: wording('该字段是必填项。', 'This field is required.'),
  blank: wording('该字段不能为空。', 'This field may not be blank.'),
  notText: wording('必须是文本。', 'Must be text.'),
  badCharacter: wording('含有无法保存的字符。', 'Contains a character that cannot be stored.'),
  tooShort: wording('至少需要 {min} 个字符。', 'Must have at least {min} characters.'),
  tooLong: wording('不能超过 {max} 个字符。', 'Must have at most {max} characters.'),
  notInteger: wording('必须是 {min} 到 {max} 之间的整数。', 'Must be a whole number from {min} to {max}.'),
  notNumber: wording('必须是 {min} 到 {max} 之间的数字。', 'Must be a number from {min} to {max}.'),
  notBoolean: wording('必须是 true 或 false。', 'Must be true or false.'),
  notChoice: wording('必须是以下之一：{choices}。', 'Must be one of: {choices}.'),
  notEmail: wording('不是有效的邮箱地址。', 'Is not a valid email address.'),
  notDate: wording(
    '必须是 1970 至 2199 年间的日期，如 2026-03-01。',
    'Must be a date from 1970 to 2199, such as 2026-03-01.',
  ),
  notInstant: wording(
    '必须是 1970 至 2199 年间带时区的 ISO 8601 时间，如 2026-03-01T09:30:00+08:00。',
    'Must be an ISO 8601 time from 1970 to 2199 with its offset, such as 2026-03-01T09:30:00+08:00.',
  ),
  notList: wording('必须是最多 {max} 项的列表。', 'Must be a list of at most {max} items.'),
  notObject: wording('必须是对象。', 'Must be an object.'),
  tooDeep: wording('嵌套不能超过 {max} 层。', 'May be nested at most {max} levels deep.'),
  noSuchRecord: wording('所选记录不存在。', 'The chosen record does not exist.'),
  taken: wording('该值已被使用。', 'This value is already in use.'),
  before: wording('不能早于 {other}。', 'May not be earlier than {other}.'),
};

import { defineText } from '../../i18n/text';

export const text = defineText({
  reply: ['常用回复', 'Saved reply'],
  create: ['新建回复', 'New reply'],
  title: ['标题', 'Title'],
  body: ['内容', 'Text'],
  empty: [
    '把常说的话存下来，回复客户时一键插入。',
    'Save what you often write, and insert it into a reply with one click.',
  ],
});

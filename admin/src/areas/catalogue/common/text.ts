import { defineText } from '../../../i18n/text';

/** Words that products and files share. */
export const shared = defineText({
  description: ['说明', 'Description'],
  version: ['版本', 'Version'],
  software: ['软件', 'Software'],
  tags: ['标签', 'Tags'],
  tagsHint: ['输入后按回车，可添加多个', 'Press Enter after each'],
  inChinese: ['{label}（中文）', '{label} (Chinese)'],
  inEnglish: ['{label}（英文）', '{label} (English)'],
  fallsBack: ['尚未翻译，英文页面将显示中文', 'Not translated: the English page shows the Chinese'],
  translation: ['英文', 'English'],
  untranslated: ['缺少英文', 'English missing'],
  translated: ['已翻译', 'Translated'],
  publish: ['发布', 'Publish'],
  published: ['已发布', 'Published'],
  unpublished: ['未发布', 'Unpublished'],
  uploading: ['正在上传 {name}', 'Uploading {name}'],
  move: ['拖动排序：{name}', 'Drag to reorder: {name}'],
  moveHelp: [
    '按空格键拿起，用方向键移动，再按空格键放下；按 Esc 取消。',
    'Press Space to pick up, the arrow keys to move, and Space again to drop. Escape cancels.',
  ],
  movedTo: ['第 {place} 位', 'Position {place}'],
});

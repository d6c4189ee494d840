import { defineText } from '../../../i18n/text';

/** Words that products and files share. */
export const shared = defineText({
  description: ['说明', 'Description'],
  version: ['版本', 'Version'],
  software: ['软件', 'Software'],
  translation: ['英文', 'English'],
  untranslated: ['缺少英文', 'English missing'],
  translated: ['已翻译', 'Translated'],
  publish: ['发布', 'Publish'],
  published: ['已发布', 'Published'],
  unpublished: ['未发布', 'Unpublished'],
});

import polyglotI18nProvider from 'ra-i18n-polyglot';
import english from 'ra-language-english';
import { locale } from '../i18n/locale';
import { chinese } from '../i18n/zh-hans';

// `allowMissing` lets our labels, which arrive already translated, pass through.
export const i18nProvider = polyglotI18nProvider(() => (locale === 'en' ? english : chinese), locale, [], {
  allowMissing: true,
});

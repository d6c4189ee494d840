import type { Locale } from '@app/contract';
import { createInstance, type i18n, type ResourceLanguage } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';

const catalogues = import.meta.glob('./*/*.ts');

/** Each namespace loads when a page first uses it, in the page's language only, unless it came with the page. */
export async function createI18n(locale: Locale, loaded: ResourceLanguage = {}): Promise<i18n> {
  const instance = createInstance().use(
    resourcesToBackend(async (language: string, namespace: string) =>
      catalogues[`./${namespace}/${language}.ts`]?.(),
    ),
  );
  instance.on('failedLoading', (language, namespace, cause) =>
    console.warn(`Failed loading locale ${language} (${namespace})`, cause),
  );
  await instance.init({
    lng: locale,
    lowerCaseLng: true,
    load: 'currentOnly',
    fallbackLng: false,
    ns: ['site'],
    defaultNS: 'site',
    resources: { [locale]: loaded },
    partialBundledLanguages: true,
    initAsync: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  return instance;
}

import { LANGUAGE_TAGS, LOCALES, pagePath, sizedUrl } from '@app/contract';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { useSite } from '../api/use-site';
import { useLocale } from '../i18n/use-locale';
import { usePageContext, useReply } from '../lib/page-context';
import type { PictureSource } from './Picture';

interface Props {
  title: string;
  description?: string;
  picture?: PictureSource | null;
  /** The page's one true path, where several show it. */
  path?: string;
  /** Keeps the page out of search engines and caches. */
  isPrivate?: boolean;
}

/** The title, and what search engines and chat apps read. React moves these into the head. */
export function PageMeta({ title, description, picture, path, isPrivate = false }: Props): ReactElement {
  const site = useSite();
  const locale = useLocale();
  const { origin } = usePageContext();
  const { pathname } = useLocation();
  useReply({ isPrivate });

  const fullTitle = `${title} ${site.separator} ${site.shortName}`;
  if (isPrivate) {
    return (
      <>
        <title>{fullTitle}</title>
        <meta name="robots" content="noindex, nofollow" />
      </>
    );
  }

  const address = (language = locale): string =>
    origin + pagePath(language, path ?? pathname, site.trailingSlash);
  const summary = (description || site.description).replace(/\s+/g, ' ');
  const image = picture ?? site.logo;
  return (
    <>
      <title>{fullTitle}</title>
      <meta name="description" content={summary} />
      {!site.indexable && <meta name="robots" content="noindex, nofollow" />}
      <link rel="canonical" href={address()} />
      {LOCALES.map((each) => (
        <link key={each} rel="alternate" hrefLang={LANGUAGE_TAGS[each]} href={address(each)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={address(site.defaultLocale)} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:title" content={fullTitle} />
      <meta property="og:description" content={summary} />
      <meta property="og:url" content={address()} />
      <meta property="og:locale" content={locale === 'en' ? 'en_US' : 'zh_CN'} />
      {image && <meta property="og:image" content={origin + sizedUrl(image.url, 1280)} />}
      <meta name="twitter:card" content="summary_large_image" />
      {site.twitter && <meta name="twitter:site" content={site.twitter} />}
    </>
  );
}

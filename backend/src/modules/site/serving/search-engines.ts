import { LANGUAGE_TAGS, LOCALES, pagePath, PUBLIC_PATHS, type Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Database, sql } from '../../../common/records';
import { SiteSettingsService } from '../settings/site-settings.service';

/** What crawlers read besides the pages. */
@Injectable()
export class SearchEngines {
  constructor(
    private readonly db: Database,
    private readonly settings: SiteSettingsService,
  ) {}

  /**
   * Pages stay open even when the site is not to be indexed: a crawler that may not fetch a page never sees its
   * `noindex`, and keeps it listed.
   */
  async robots(origin: string): Promise<string> {
    const { indexable } = await this.settings.get();
    const open = ['/api/media/', '/api/site/', '/api/vp/', '/api/product-displays/'];
    const lines = [
      'User-agent: *',
      ...(indexable ? open.map((path) => `Allow: ${path}`) : []),
      'Disallow: /api/',
      'Disallow: /admin/',
      ...(indexable ? LOCALES.map((locale) => `Sitemap: ${origin}/${locale}/sitemap.xml`) : []),
    ];
    return `${lines.join('\n')}\n`;
  }

  /** A plain `urlset` for each language, since Baidu takes no index of sitemaps. */
  async sitemap(origin: string, locale: Locale): Promise<string> {
    const { indexable, trailingSlash } = await this.settings.get();
    const products = await this.db.rows<{ id: number }>(
      sql`SELECT id FROM product_displays WHERE is_active ORDER BY id`,
    );
    const paths = [
      ...Object.values(PUBLIC_PATHS),
      ...products.map(({ id }) => `${PUBLIC_PATHS.products}/${id}`),
    ];
    const entries = (indexable ? paths : []).map((path) => {
      const address = (language: Locale): string => origin + pagePath(language, path, trailingSlash);
      const alternates = LOCALES.map(
        (each) => `<xhtml:link rel="alternate" hreflang="${LANGUAGE_TAGS[each]}" href="${address(each)}"/>`,
      );
      return `<url><loc>${address(locale)}</loc>${alternates.join('')}</url>`;
    });
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
      ...entries,
      '</urlset>\n',
    ].join('\n');
  }
}

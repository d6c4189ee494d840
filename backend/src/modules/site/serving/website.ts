import { isLocale, type Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';
import { AppError } from '../../../common/errors';
import { Log, Pages, serveBuiltFiles } from '../../../common/http';
import { Config } from '../../../config';
import { SiteSettingsService } from '../settings/site-settings.service';
import { ownOrigin, preferredLocale, queryOf, requestedOrigin } from './addresses';
import { sendPacked, type Document } from './packed-page';
import { PageCache } from './page-cache';
import { SearchEngines } from './search-engines';
import { UNAVAILABLE_PAGE } from './unavailable-page';
import { CLIENT_FOLDER, loadWebsiteBuild } from './website-build';

const FILE_NAME = /\.\w{1,12}$/;

function publicDocument(type: string, text: string): Document {
  return { status: 200, type, text, isPrivate: false };
}

/** Answers every address outside the API and the admin. */
@Injectable()
export class Website {
  private readonly build = loadWebsiteBuild();

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly cache: PageCache,
    private readonly settings: SiteSettingsService,
    private readonly searchEngines: SearchEngines,
    { router }: Pages,
  ) {
    router.get([/^\/assets\//, '/favicon.svg'], serveBuiltFiles(CLIENT_FOLDER));
    router.get('/builds/latest.json', (_request, response) => {
      response
        .set('Cache-Control', 'no-store')
        .json({ id: this.build?.id, timestamp: this.build?.timestamp });
    });
    router.get('/builds/meta/:id.json', ({ params }, response, next) => {
      if (!this.build || params.id !== this.build.id) return next();
      response.set('Cache-Control', 'public, max-age=31536000, immutable').json(this.build.scripts);
    });
    router.get(/^\/(?!(?:api|admin)(?:\/|$))/, (request, response, next) =>
      this.answer(request, response, next).catch((error: unknown) => this.fail(response, error)),
    );
  }

  private async answer(request: Request, response: Response, next: NextFunction): Promise<void> {
    const { path } = request;
    const [, prefix] = path.split('/');
    const origin = this.config.publicUrl ?? requestedOrigin(request);
    const url = path + queryOf(request);
    const send = async (render: () => Promise<Document>): Promise<void> =>
      sendPacked(request, response, await this.cache.get(origin + url, render));

    if (path === '/robots.txt') {
      return send(async () => publicDocument('text/plain', await this.searchEngines.robots(origin)));
    }
    if (!isLocale(prefix)) {
      return FILE_NAME.test(path) && path !== '/sitemap.xml'
        ? next()
        : this.redirectToLanguage(request, response);
    }
    const page = path.slice(prefix.length + 1).replace(/\/$/, '');
    if (page === '/register') return response.redirect(301, `/${prefix}/devices/register${queryOf(request)}`);
    if (page === '/sitemap.xml') {
      return send(async () =>
        publicDocument('application/xml', await this.searchEngines.sitemap(origin, prefix)),
      );
    }
    const policy = String(response.getHeader('Content-Security-Policy'));
    response.setHeader('Content-Security-Policy', `${policy};${this.build?.scriptPolicy ?? ''}`);
    const apiOrigin = ownOrigin(request);
    return send(() => this.render(url, prefix, origin, apiOrigin));
  }

  private async render(url: string, locale: Locale, origin: string, apiOrigin: string): Promise<Document> {
    if (!this.build) throw new Error('The website has not been built. Run `npm run build:website`.');
    const { status, html, isPrivate, error } = await this.build.render({ url, locale, origin, apiOrigin });
    if (error) this.log.failure('a page failed to render', error);
    return { status, type: 'text/html', text: html, isPrivate };
  }

  private async redirectToLanguage(request: Request, response: Response): Promise<void> {
    const { defaultLocale } = await this.settings.get();
    const path = request.path === '/' ? '' : request.path;
    response.set({ 'Cache-Control': 'no-store', Vary: 'Accept-Language, Cookie' });
    response.redirect(302, `/${preferredLocale(request, defaultLocale)}${path}${queryOf(request)}`);
  }

  private fail(response: Response, error: unknown): void {
    if (!(error instanceof AppError)) this.log.failure('the site could not answer', error);
    response
      .status(503)
      .set({ 'Retry-After': '5', 'Cache-Control': 'no-store' })
      .type('html')
      .send(UNAVAILABLE_PAGE);
  }
}

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { BuildScripts, PageRequest, RenderedPage } from '@app/contract';
import { DIST } from '../../../common/http';
import { readBuildScripts } from './build-scripts';

export const CLIENT_FOLDER = join(DIST, 'website/client');

interface Renderer {
  render(request: PageRequest): Promise<RenderedPage>;
}

export interface WebsiteBuild {
  /** Changes with any script or style sheet, since the template names them by hash. */
  id: string;
  timestamp: number;
  scripts: BuildScripts;
  /** Allows the template's one inline script, which sets the theme before the first paint. */
  scriptPolicy: string;
  render(request: Omit<PageRequest, 'build' | 'template' | 'scripts'>): Promise<RenderedPage>;
}

/** Undefined when the website has not been built, as under `npm run dev`, where Vite serves it. */
export function loadWebsiteBuild(): WebsiteBuild | undefined {
  const templateFile = join(CLIENT_FOLDER, 'index.html');
  if (!existsSync(templateFile)) return undefined;
  const template = readFileSync(templateFile, 'utf8');
  const id = createHash('sha256').update(template).digest('hex').slice(0, 16);
  const [, inlineScript = ''] = /<script>(.*?)<\/script>/s.exec(template) ?? [];
  const scripts = readBuildScripts(join(CLIENT_FOLDER, 'manifest.json'));
  let renderer: Renderer | undefined;
  return {
    id,
    scripts,
    timestamp: Math.round(statSync(templateFile).mtimeMs),
    scriptPolicy: `script-src 'self' 'sha256-${createHash('sha256').update(inlineScript).digest('base64')}'`,
    render(request) {
      renderer ??= createRequire(__filename)(join(DIST, 'website/server/render.cjs')) as Renderer;
      return renderer.render({ ...request, build: id, template, scripts });
    },
  };
}

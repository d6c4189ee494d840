import type { Locale } from '@app/contract';
import devicesEn from './devices/en';
import devices from './devices/zh-hans';
import portalEn from './portal/en';
import portal from './portal/zh-hans';
import siteEn from './site/en';
import site from './site/zh-hans';

export interface Messages {
  site: typeof site;
  portal: typeof portal;
  devices: typeof devices;
}

/** Not for the browser's bundle: a page arrives with the messages of its own language. */
export const MESSAGES: Record<Locale, Messages> = {
  'zh-hans': { site, portal, devices },
  en: { site: siteEn, portal: portalEn, devices: devicesEn },
};

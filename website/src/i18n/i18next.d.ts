import 'i18next';
import type devices from './devices/zh-hans';
import type portal from './portal/zh-hans';
import type site from './site/zh-hans';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'site';
    resources: { site: typeof site; portal: typeof portal; devices: typeof devices };
  }
}

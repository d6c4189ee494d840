import { defineEnum, type ValueOf } from './define-enum';
import { LONG_TEXT } from './limits';
import { wording, type Locale } from './locales';

/** Remembers the visitor's language for addresses that name none. */
export const LANGUAGE_COOKIE = 'i18n_redirected';

/** The pages whose text and pictures an editor writes. */
export const SITE_PAGE = defineEnum('SitePageName', {
  home: wording('首页', 'Home'),
  about: wording('关于我们', 'About Us'),
  solutions: wording('解决方案', 'Solutions'),
  support: wording('售后支持', 'Support'),
  privacy: wording('隐私声明', 'Privacy Notice'),
});
export type SitePage = ValueOf<typeof SITE_PAGE>;

export const SITE_LIMITS = {
  name: { max: 50 },
  description: { max: 300 },
  separator: { min: 1, max: 3 },
  twitter: { max: 50 },
  fullName: { max: 150 },
  shortName: { max: 50 },
  address: { max: 200 },
  phone: { max: 50 },
  email: { max: 254 },
  hours: { max: 100 },
  icp: { max: 50 },
  police: { max: 50 },
  policeCode: { max: 30 },
} as const;

export const PAGE_LIMITS = {
  title: { min: 1, max: 100 },
  lead: { max: 500 },
  body: { max: LONG_TEXT },
  value: { min: 1, max: 20 },
  label: { min: 1, max: 50 },
  sections: 30,
  figures: 4,
} as const;

/** Content has a Chinese form and an optional English one. A missing translation shows the Chinese. */
export function translated(chinese: string, english: string | null | undefined, locale: Locale): string {
  return locale === 'en' && english?.trim() ? english : chinese;
}

/** The one spelling of a page's address that search engines are given. `path` has no language prefix. */
export function pagePath(locale: Locale, path: string, trailingSlash: boolean): string {
  const segments = path.split('/').filter(Boolean);
  return `/${[locale, ...segments].join('/')}${trailingSlash ? '/' : ''}`;
}

/** The scripts that each lazily loaded module needs besides the main one, by its file, such as `pages/ContactPage`. */
export type BuildScripts = Record<string, string[]>;

/** What the server gives the website's renderer. */
export interface PageRequest {
  /** Path and query, starting with the language. */
  url: string;
  locale: Locale;
  /** Where visitors reach the site. */
  origin: string;
  /** Where the renderer reaches the API. */
  apiOrigin: string;
  build: string;
  /** The built index.html. */
  template: string;
  scripts: BuildScripts;
}

export interface RenderedPage {
  status: number;
  html: string;
  isPrivate: boolean;
  /** What went wrong, when the status is 500 or more. */
  error?: unknown;
}

/** What a new installation has to fill in before its site is ready. */
export const SITE_TASK = defineEnum('SiteTask', {
  company: wording('填写公司名称', 'Name the company'),
  contact: wording('填写电话、邮箱和地址', 'Give a phone, email and address'),
  logo: wording('上传标志', 'Upload a logo'),
  icp: wording('填写 ICP 备案号', 'Enter the ICP record'),
  public_url: wording('设置网站地址（PUBLIC_URL）', 'Set the site’s address (PUBLIC_URL)'),
  products: wording('发布第一个产品', 'Publish a first product'),
  home: wording('撰写首页', 'Write the home page'),
  about: wording('撰写“关于我们”', 'Write About Us'),
  solutions: wording('撰写“解决方案”', 'Write Solutions'),
  support: wording('撰写“售后支持”', 'Write Support'),
  privacy: wording('核对隐私声明', 'Check the privacy notice'),
});
export type SiteTask = ValueOf<typeof SITE_TASK>;

export const SITE_LANGUAGE = defineEnum('SiteLanguage', {
  'zh-hans': wording('简体中文', '简体中文'),
  en: wording('English', 'English'),
});

export const LANGUAGE_TAGS: Record<Locale, string> = { 'zh-hans': 'zh-Hans', en: 'en' };

/** The pages that the sitemap lists, besides the products. */
export const PUBLIC_PATHS = {
  home: '/',
  products: '/products',
  solutions: '/solutions',
  downloads: '/download',
  support: '/after',
  about: '/about',
  contact: '/contact',
  privacy: '/privacy',
} as const;

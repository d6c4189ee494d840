/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
export type Gender = typeof Gender[keyof typeof Gender];


export const Gender = {
  male: 'male',
  female: 'female',
} as const;

export type DesiredContact = typeof DesiredContact[keyof typeof DesiredContact];


export const DesiredContact = {
  phone: 'phone',
  email: 'email',
} as const;

export interface CreateContactRequestDto {
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  gender: Gender;
  /**
     * @minLength 1
     * @maxLength 150
     */
  company_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone: string;
  desired_contact: DesiredContact;
  /** @maxLength 254 */
  email?: string;
  /** @maxLength 10000 */
  description?: string;
  /**
     * The published product asked about.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  product_id?: number | null;
  /** Whether the sender accepts the privacy notice. False is refused. */
  consent?: boolean;
  /**
     * Leave it out. It is hidden in our forms, where only spam scripts fill it in.
     * @maxLength 0
     * @nullable
     */
  website?: string | null;
}

export interface ContactRequestDto {
  id: number;
  created_at: string;
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  gender: Gender;
  /**
     * @minLength 1
     * @maxLength 150
     */
  company_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone: string;
  /** @maxLength 254 */
  email: string;
  desired_contact: DesiredContact;
  /** @maxLength 10000 */
  description: string;
  /**
     * The published product asked about.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  product_id: number | null;
  /** Its name when the request was sent, or empty. */
  product_name: string;
  /** The sender accepted the privacy notice, at `created_at`. */
  consent: boolean;
}

/**
 * Messages by field. A nested field is named by its path, such as `parts.0.name`.
 */
export type ErrorDtoErrors = {[key: string]: string[]};

export interface ErrorDto {
  statusCode: number;
  /** The HTTP status text. */
  error: string;
  /** Stable, for programs to branch on. */
  code: string;
  /** For people. Follows `Accept-Language`; Chinese by default. */
  message: string;
  /** Messages by field. A nested field is named by its path, such as `parts.0.name`. */
  errors: ErrorDtoErrors;
}

export type OrderStatus = typeof OrderStatus[keyof typeof OrderStatus];


export const OrderStatus = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type OrderCategory = typeof OrderCategory[keyof typeof OrderCategory];


export const OrderCategory = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export interface MachineDto {
  id: number;
  serial_number: string;
  /** @nullable */
  product_name: string | null;
}

export interface CustomerOrderDto {
  id: number;
  created_at: string;
  /** The day that it was opened, and its id. */
  order_number: string;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  status: OrderStatus;
  status_display: string;
  /**
     * Null until the status has changed.
     * @nullable
     */
  status_updated_at: string | null;
  /** Completed, cancelled or rejected. */
  is_closed: boolean;
  category: OrderCategory;
  category_display: string;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer: boolean;
  /**
     * The customer’s, from 1 to 5.
     * @nullable
     */
  rating: number | null;
  rating_comment: string;
  /** An urgent order starts at high priority. */
  is_urgent: boolean;
  /** @nullable */
  device: MachineDto | null;
  /** @maxLength 50 */
  company_name: string;
  /** @maxLength 200 */
  address: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  contact_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /**
     * On the day that the order was opened. Null when that is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  /**
     * One of your machines.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id: number | null;
}

export interface CreateCustomerOrderDto {
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  /** An urgent order starts at high priority. */
  is_urgent: boolean;
  /**
     * @minLength 1
     * @maxLength 50
     */
  contact_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  category?: OrderCategory;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * One of your machines.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id?: number | null;
}

export interface StatusStepDto {
  id: number;
  created_at: string;
  status: OrderStatus;
  status_display: string;
}

export interface SummaryDto {
  id: number;
  created_at: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary: string;
}

export type Sender = typeof Sender[keyof typeof Sender];


export const Sender = {
  staff: 'staff',
  customer: 'customer',
  reporter: 'reporter',
} as const;

export interface OutsideMessageDto {
  id: number;
  created_at: string;
  sender: Sender;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
}

export interface OutsideAttachmentDto {
  id: number;
  created_at: string;
  sender: Sender;
  name: string;
  /** In bytes. */
  size: number;
  /** Told from the content. */
  type: string;
  /** A signed link, good for half an hour or more. For a picture, add `size` to get a preview. */
  url: string;
}

export type LogisticsType = typeof LogisticsType[keyof typeof LogisticsType];


export const LogisticsType = {
  outbound: 'outbound',
  inbound: 'inbound',
} as const;

export type LogisticsCompany = typeof LogisticsCompany[keyof typeof LogisticsCompany];


export const LogisticsCompany = {
  shunfeng: 'shunfeng',
  yuantong: 'yuantong',
  zhongtong: 'zhongtong',
  shentong: 'shentong',
  yunda: 'yunda',
  jd: 'jd',
  ems: 'ems',
  debang: 'debang',
  other: 'other',
} as const;

export interface OutsideParcelDto {
  id: number;
  created_at: string;
  type: LogisticsType;
  type_display: string;
  company: LogisticsCompany;
  company_display: string;
  /** @maxLength 50 */
  tracking_number: string;
  /** @nullable */
  sent_at: string | null;
  /** @nullable */
  received_at: string | null;
}

export interface OutsidePartDto {
  id: number;
  /**
     * @minLength 1
     * @maxLength 100
     */
  name: string;
  /** @maxLength 64 */
  old_serial: string;
  /** @maxLength 64 */
  new_serial: string;
}

export interface CustomerOrderDetailDto {
  id: number;
  created_at: string;
  /** The day that it was opened, and its id. */
  order_number: string;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  status: OrderStatus;
  status_display: string;
  /**
     * Null until the status has changed.
     * @nullable
     */
  status_updated_at: string | null;
  /** Completed, cancelled or rejected. */
  is_closed: boolean;
  category: OrderCategory;
  category_display: string;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer: boolean;
  /**
     * The customer’s, from 1 to 5.
     * @nullable
     */
  rating: number | null;
  rating_comment: string;
  /** An urgent order starts at high priority. */
  is_urgent: boolean;
  /** @nullable */
  device: MachineDto | null;
  /** @maxLength 50 */
  company_name: string;
  /** @maxLength 200 */
  address: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  contact_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /**
     * On the day that the order was opened. Null when that is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  /**
     * One of your machines.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id: number | null;
  /** Each status that the order has had, oldest first. */
  progress: StatusStepDto[];
  summaries: SummaryDto[];
  messages: OutsideMessageDto[];
  attachments: OutsideAttachmentDto[];
  logistics: OutsideParcelDto[];
  parts: OutsidePartDto[];
}

export interface NewAttachmentDto {
  /** A photo, video or log, of at most 200 MiB. */
  file: Blob | File;
}

export interface NewMessageDto {
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
}

export interface RatingDto {
  /**
     * @minimum 1
     * @maximum 5
     */
  rating: number;
  /** @maxLength 500 */
  rating_comment?: string;
}

export interface DeviceModelDto {
  id: number;
  name: string;
}

export interface DeviceSoftwareDto {
  id: number;
  name: string;
  version: string;
}

export interface CustomerDeviceDto {
  id: number;
  serial_number: string;
  /** @nullable */
  name: string | null;
  /** @nullable */
  product: DeviceModelDto | null;
  /**
     * The last day in warranty.
     * @nullable
     */
  warranty_ends_on: string | null;
  /** @nullable */
  delivered_on: string | null;
  /**
     * Today. Null when the end of the warranty is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  /**
     * The licence’s last valid day. Null for no expiry.
     * @nullable
     */
  license_expires_on: string | null;
  /** @nullable */
  last_seen_at: string | null;
  /** Whether a heartbeat came within 10 minutes. */
  online: boolean;
  /** An inactive machine uses no seat, and its code opens nothing. */
  is_active: boolean;
  /** @nullable */
  software: DeviceSoftwareDto | null;
  /**
     * Null unless the machine is active and activated.
     * @nullable
     */
  activation_code: string | null;
  /**
     * The path of the licence file. It needs no login, and lasts a day.
     * @nullable
     */
  license_url: string | null;
}

export interface PublicFileDto {
  id: number;
  created_at: string;
  /**
     * Left empty, it is the file’s own name.
     * @maxLength 150
     */
  name: string;
  /** @maxLength 200 */
  description: string;
  /** @maxLength 50 */
  version: string;
  /**
     * In a form, repeat the field for each tag, or send it empty for none.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags: string[];
  /**
     * Machines get the last published file of their software as its update.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software: number | null;
  /** @nullable */
  software_name: string | null;
  /** Keeps it for customers who have bought its software. */
  customers_only: boolean;
  /** Published; true by default. Only staff can reach an inactive file, by any link. */
  is_active: boolean;
  /** As uploaded, and as it downloads. */
  file_name: string;
  /** In bytes. */
  size: number;
  /** In lower-case hex. */
  sha256: string;
  /** Downloads the file, and can resume. A customer or machine gets a `customers_only` file by a link that lasts 30 to 60 minutes. */
  url: string;
  /**
     * When it last became active, or got new content while active.
     * @nullable
     */
  published_at: string | null;
  updated_at: string;
}

export interface UpdateCustomerProfileDto {
  /** @maxLength 50 */
  full_name?: string;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface CustomerProfileDto {
  id: number;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /** @maxLength 50 */
  full_name: string;
  /** @maxLength 50 */
  company_name: string;
  /**
     * Kept as typed. Two customers cannot share a number, however it is spelled.
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /** @maxLength 200 */
  address: string;
  has_auth_code: boolean;
  /** Whether a WeChat account is bound. */
  has_wechat: boolean;
}

export interface ResetAuthCodeDto {
  /**
     * @minLength 6
     * @maxLength 6
     * @pattern ^[0-9]{6}$
     */
  new_auth_code: string;
  /**
     * Needed unless the customer has no code yet, or this session came from WeChat.
     * @minLength 6
     * @maxLength 6
     * @nullable
     * @pattern ^[0-9]{6}$
     */
  old_auth_code?: string | null;
}

export interface CustomerLoginDto {
  /**
     * In any spelling.
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /**
     * @minLength 6
     * @maxLength 6
     * @pattern ^[0-9]{6}$
     */
  auth_code: string;
}

export interface CustomerLoginStateDto {
  customer: CustomerProfileDto;
  /**
     * For `Authorization: Bearer`. `login_state` gives null to a caller who came with the cookie.
     * @nullable
     */
  token: string | null;
  /** Such a session may set a new auth code without the old one. */
  via_wechat: boolean;
}

export interface DoneDto {
  done: boolean;
}

export interface WechatBindDto {
  /**
     * In any spelling.
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /**
     * @minLength 6
     * @maxLength 6
     * @pattern ^[0-9]{6}$
     */
  auth_code: string;
  /**
     * From the 409 of `wechat_login`. It lasts 30 minutes.
     * @minLength 1
     * @maxLength 1000
     */
  binding_ticket: string;
}

/**
 * Which app made the code. By default `mini_program`.
 */
export type WechatApp = typeof WechatApp[keyof typeof WechatApp];


export const WechatApp = {
  mini_program: 'mini_program',
  official_account: 'official_account',
  website: 'website',
} as const;

export interface WechatLoginDto {
  /**
     * From `wx.login()`, or from a web login’s callback.
     * @minLength 1
     * @maxLength 512
     */
  code: string;
  /** Which app made the code. By default `mini_program`. */
  app?: WechatApp;
  /**
     * From the Mini Program’s `getPhoneNumber` button. It is spent only for a person not yet bound.
     * @minLength 1
     * @maxLength 512
     * @nullable
     */
  phone_code?: string | null;
}

export interface WechatOptionsDto {
  mini_program: boolean;
  /** The login for pages inside WeChat. It needs `PUBLIC_URL` too. */
  official_account: boolean;
  /** The QR login for other browsers. It needs `PUBLIC_URL` too. */
  website: boolean;
  /**
     * Call `wechat_start` on this origin: WeChat returns to it, and the cookie must be there.
     * @nullable
     */
  public_url: string | null;
}

export interface LicenseKeyDto {
  algorithm: string;
  /** The `kid` of the licences that this key verifies. */
  key_id: string;
  /** As PEM (SubjectPublicKeyInfo). */
  public_key: string;
  /** The bare 32 bytes in base64url, for libraries such as libsodium. */
  raw: string;
}

export interface RegisterDeviceDto {
  /**
     * The customer’s.
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /**
     * @minLength 6
     * @maxLength 6
     * @pattern ^[0-9]{6}$
     */
  auth_code: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  software: number;
  /**
     * @minLength 1
     * @maxLength 64
     */
  serial_number: string;
}

export interface RegistrationDto {
  company_name: string;
  /** As it is stored, which is the spelling that new codes cover. */
  phone_number: string;
  activation_code: string;
  /** `v1.<payload>.<signature>`, to verify offline with the public key. */
  license: string;
  /** The path of the same licence as a file. It needs no login, and lasts a day. */
  license_url: string;
}

export interface FaultReportDto {
  /** Whether the sender accepts the privacy notice. False is refused. */
  consent?: boolean;
  /**
     * Leave it out. It is hidden in our forms, where only spam scripts fill it in.
     * @maxLength 0
     * @nullable
     */
  website?: string | null;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  contact_name: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  category?: OrderCategory;
  /** An urgent order starts at high priority. */
  is_urgent?: boolean;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * The token from a machine’s QR label.
     * @maxLength 100
     */
  label?: string;
}

export interface ReportedFaultDto {
  order_number: string;
  /** The private link’s token, for `/api/order-links/{token}/` and the page `/track/{token}`. */
  token: string;
}

export interface ScannedLabelDto {
  serial_number: string;
  /**
     * The model.
     * @nullable
     */
  product_name: string | null;
  /**
     * Null unless the caller is staff who may view devices.
     * @nullable
     */
  device_id: number | null;
}

export interface TrackedOrderDto {
  id: number;
  created_at: string;
  /** The day that it was opened, and its id. */
  order_number: string;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  status: OrderStatus;
  status_display: string;
  /**
     * Null until the status has changed.
     * @nullable
     */
  status_updated_at: string | null;
  /** Completed, cancelled or rejected. */
  is_closed: boolean;
  category: OrderCategory;
  category_display: string;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer: boolean;
  /**
     * The customer’s, from 1 to 5.
     * @nullable
     */
  rating: number | null;
  rating_comment: string;
  /** An urgent order starts at high priority. */
  is_urgent: boolean;
  /** @nullable */
  device: MachineDto | null;
  /** Each status that the order has had, oldest first. */
  progress: StatusStepDto[];
  summaries: SummaryDto[];
  messages: OutsideMessageDto[];
  attachments: OutsideAttachmentDto[];
}

/**
 * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
 * @nullable
 */
export type PublicProductDtoPanels = { [key: string]: unknown } | null;

export interface PictureDto {
  id: number;
  created_at: string;
  product: number;
  /**
     * Of the uploaded file.
     * @nullable
     */
  name: string | null;
  /** Add `?size=` for a smaller WebP. */
  url: string;
  width: number;
  height: number;
}

export interface PublicProductDto {
  id: number;
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  /** Published; true by default. Visitors can reach neither an inactive product nor its pictures. */
  is_active: boolean;
  /** @maxLength 10000 */
  description: string;
  /**
     * In yuan. Shown to visitors, unless null.
     * @minimum -99999999.99
     * @maximum 99999999.99
     * @nullable
     */
  price: number | null;
  /**
     * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
     * @nullable
     */
  panels: PublicProductDtoPanels;
  /**
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags: string[];
  /** @nullable */
  thumbnail: PictureDto | null;
  preview_set: PictureDto[];
}

export interface SoftwareNameDto {
  id: number;
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  version: string;
  /** Inactive software is not offered for registration. */
  is_active: boolean;
}

/**
 * For visitors whose browser asks for neither language.
 */
export type SiteLanguage = typeof SiteLanguage[keyof typeof SiteLanguage];


export const SiteLanguage = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export interface SitePictureDto {
  /**
     * From `POST /site-pictures/`. A write needs only this.
     * @minimum 1
     * @maximum 2147483647
     */
  id: number;
  /** Add `?size=` for a smaller WebP. */
  url: string;
  width: number;
  height: number;
}

export interface PublicSiteDto {
  /**
     * The site’s name in link previews. Empty: `shortName`.
     * @maxLength 50
     */
  name: string;
  /**
     * What search engines show for a page with no text of its own.
     * @maxLength 300
     */
  description: string;
  /**
     * Between the page and `shortName` in titles.
     * @minLength 1
     * @maxLength 3
     */
  separator: string;
  /**
     * The X (Twitter) account named in link previews.
     * @maxLength 50
     */
  twitter: string;
  /** @maxLength 150 */
  fullName: string;
  /** @maxLength 50 */
  shortName: string;
  /** @maxLength 200 */
  address: string;
  /** @maxLength 100 */
  hours: string;
  /** @maxLength 50 */
  phone: string;
  /**
     * The ICP record, shown exactly as given.
     * @maxLength 50
     */
  icp: string;
  /**
     * The public security record, shown exactly as given.
     * @maxLength 50
     */
  police: string;
  /**
     * That record’s number, for its link. Empty: the digits in `police`.
     * @maxLength 30
     */
  policeCode: string;
  /** @maxLength 254 */
  email: string;
  /** False asks search engines to leave the whole site out. */
  indexable: boolean;
  /** Whether canonical links and the sitemap end in a slash. Both forms are served. */
  trailingSlash: boolean;
  /** For visitors whose browser asks for neither language. */
  defaultLocale: SiteLanguage;
  /** @nullable */
  logo: SitePictureDto | null;
  /**
     * The badge issued with the public security record.
     * @nullable
     */
  policeBadge: SitePictureDto | null;
  /**
     * The `PUBLIC_URL` setting.
     * @nullable
     */
  url: string | null;
  /** The language of this reply. */
  currentLocale: SiteLanguage;
  /** The zone in which to show times. */
  timeZone: string;
}

export type SitePageName = typeof SitePageName[keyof typeof SitePageName];


export const SitePageName = {
  home: 'home',
  about: 'about',
  solutions: 'solutions',
  support: 'support',
  privacy: 'privacy',
} as const;

export interface PublicFigureDto {
  /**
     * @minLength 1
     * @maxLength 20
     */
  value: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  label: string;
}

export interface PublicSectionDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  title: string;
  /**
     * Behind the title.
     * @nullable
     */
  picture: SitePictureDto | null;
  body: string;
}

export interface PublicPageDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  title: string;
  /**
     * Under the title, and the page’s summary for search engines.
     * @maxLength 500
     */
  lead: string;
  /**
     * Behind the title.
     * @nullable
     */
  picture: SitePictureDto | null;
  figures: PublicFigureDto[];
  sections: PublicSectionDto[];
}

export type ListMyOrdersParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * One or more values.
   * @maxItems 5
   */
  status?: ListMyOrdersStatusItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  category?: ListMyOrdersCategoryItem[];
  /** Completed, cancelled or rejected. */
  is_closed?: boolean;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  device?: number[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, order_number, status_updated_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListMyOrdersStatusItem = typeof ListMyOrdersStatusItem[keyof typeof ListMyOrdersStatusItem];


export const ListMyOrdersStatusItem = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type ListMyOrdersCategoryItem = typeof ListMyOrdersCategoryItem[keyof typeof ListMyOrdersCategoryItem];


export const ListMyOrdersCategoryItem = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export type ListMyDevicesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active machines. */
  is_active?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, serial_number, warranty_ends_on. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListMyDownloadsParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /**
   * A tag, in either language.
   * @minLength 1
   * @maxLength 50
   */
  tag?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** Falls back to Chinese. */
  lang?: ListMyDownloadsLang;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["published_at","DESC"]`. Fields: id, created_at, name, size, updated_at, published_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListMyDownloadsLang = typeof ListMyDownloadsLang[keyof typeof ListMyDownloadsLang];


export const ListMyDownloadsLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type FinishWechatLoginParams = {
  /**
   * Missing when the person declined.
   * @maxLength 512
   */
  code?: string;
  /** @maxLength 128 */
  state?: string;
};

export type StartWechatLoginParams = {
  app: StartWechatLoginApp;
  /**
   * The portal page to end on. Any other place gives the portal’s first page. Such as `/en/portal/devices`.
   * @maxLength 500
   */
  next?: string;
};

export type StartWechatLoginApp = typeof StartWechatLoginApp[keyof typeof StartWechatLoginApp];


export const StartWechatLoginApp = {
  official_account: 'official_account',
  website: 'website',
} as const;

export type ScanLabelParams = {
  lang?: ScanLabelLang;
};

export type ScanLabelLang = typeof ScanLabelLang[keyof typeof ScanLabelLang];


export const ScanLabelLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type ListPublicProductsParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * A tag, in either language.
   * @minLength 1
   * @maxLength 50
   */
  tag?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** Falls back to Chinese. */
  lang?: ListPublicProductsLang;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["position","ASC"]`. Fields: id, created_at, name, price, position. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListPublicProductsLang = typeof ListPublicProductsLang[keyof typeof ListPublicProductsLang];


export const ListPublicProductsLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type ListPublicProductTagsParams = {
  /** Falls back to Chinese. */
  lang?: ListPublicProductTagsLang;
};

export type ListPublicProductTagsLang = typeof ListPublicProductTagsLang[keyof typeof ListPublicProductTagsLang];


export const ListPublicProductTagsLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type PreviewProductParams = {
  /** Falls back to Chinese. */
  lang?: PreviewProductLang;
};

export type PreviewProductLang = typeof PreviewProductLang[keyof typeof PreviewProductLang];


export const PreviewProductLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type ListPublicSoftwareParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type GetSiteParams = {
  /** Falls back to Chinese. */
  lang?: GetSiteLang;
};

export type GetSiteLang = typeof GetSiteLang[keyof typeof GetSiteLang];


export const GetSiteLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type GetPublicPageParams = {
  name: SitePageName;
  /** Falls back to Chinese. */
  lang?: GetPublicPageLang;
};

export type GetPublicPageLang = typeof GetPublicPageLang[keyof typeof GetPublicPageLang];


export const GetPublicPageLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type GetPublicProductParams = {
  /** Falls back to Chinese. */
  lang?: GetPublicProductLang;
};

export type GetPublicProductLang = typeof GetPublicProductLang[keyof typeof GetPublicProductLang];


export const GetPublicProductLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type ListPublicFilesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /**
   * A tag, in either language.
   * @minLength 1
   * @maxLength 50
   */
  tag?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** Falls back to Chinese. */
  lang?: ListPublicFilesLang;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["published_at","DESC"]`. Fields: id, created_at, name, size, updated_at, published_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListPublicFilesLang = typeof ListPublicFilesLang[keyof typeof ListPublicFilesLang];


export const ListPublicFilesLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type GetPublicFileParams = {
  /** Falls back to Chinese. */
  lang?: GetPublicFileLang;
};

export type GetPublicFileLang = typeof GetPublicFileLang[keyof typeof GetPublicFileLang];


export const GetPublicFileLang = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;


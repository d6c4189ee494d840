/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
export interface HealthDto {
  status: string;
}

export interface ApiTokenDto {
  id: number;
  created_at: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * By default, never.
     * @nullable
     */
  expires_at: string | null;
  /**
     * To within five minutes.
     * @nullable
     */
  last_used_at: string | null;
}

export interface CreateApiTokenDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * By default, never.
     * @nullable
     */
  expires_at?: string | null;
}

export interface NewApiTokenDto {
  id: number;
  created_at: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * By default, never.
     * @nullable
     */
  expires_at: string | null;
  /**
     * To within five minutes.
     * @nullable
     */
  last_used_at: string | null;
  /** Shown this once. Send it as `Authorization: Bearer <token>`. */
  token: string;
}

export interface DeletedDto {
  id: number;
}

export interface LoginDto {
  /**
     * @minLength 1
     * @maxLength 200
     */
  username: string;
  /**
     * @minLength 1
     * @maxLength 200
     */
  password: string;
}

export interface UserDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * Letters, digits and `.@+-_`. Case makes no difference.
     * @minLength 1
     * @maxLength 20
     */
  username: string;
  /** @maxLength 150 */
  full_name: string;
  /** @maxLength 150 */
  display_name: string;
  /** @maxLength 254 */
  email: string;
  /** Holds every permission. */
  is_superuser: boolean;
  /** True by default. When false, the account cannot log in. */
  is_staff: boolean;
  /** True by default. When false, the account cannot log in. */
  is_active: boolean;
  /**
     * Names of roles.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  groups: string[];
}

export type LoginStateDtoPermissionsItem = typeof LoginStateDtoPermissionsItem[keyof typeof LoginStateDtoPermissionsItem];


export const LoginStateDtoPermissionsItem = {
  aftersalesview_order: 'aftersales.view_order',
  aftersalesadd_order: 'aftersales.add_order',
  aftersaleschange_order: 'aftersales.change_order',
  aftersalesdelete_order: 'aftersales.delete_order',
  aftersalesview_activity: 'aftersales.view_activity',
  aftersalesadd_activity: 'aftersales.add_activity',
  aftersaleschange_activity: 'aftersales.change_activity',
  aftersalesdelete_activity: 'aftersales.delete_activity',
  aftersalesview_logistics: 'aftersales.view_logistics',
  aftersalesadd_logistics: 'aftersales.add_logistics',
  aftersaleschange_logistics: 'aftersales.change_logistics',
  aftersalesdelete_logistics: 'aftersales.delete_logistics',
  aftersalesview_report: 'aftersales.view_report',
  aftersalesadd_report: 'aftersales.add_report',
  aftersaleschange_report: 'aftersales.change_report',
  aftersalesdelete_report: 'aftersales.delete_report',
  aftersalesview_service_log: 'aftersales.view_service_log',
  aftersalesadd_service_log: 'aftersales.add_service_log',
  aftersaleschange_service_log: 'aftersales.change_service_log',
  aftersalesdelete_service_log: 'aftersales.delete_service_log',
  aftersalesview_saved_reply: 'aftersales.view_saved_reply',
  aftersalesadd_saved_reply: 'aftersales.add_saved_reply',
  aftersaleschange_saved_reply: 'aftersales.change_saved_reply',
  aftersalesdelete_saved_reply: 'aftersales.delete_saved_reply',
  calendarview_calendar: 'calendar.view_calendar',
  calendarchange_calendar: 'calendar.change_calendar',
  customersview_customer: 'customers.view_customer',
  customersadd_customer: 'customers.add_customer',
  customerschange_customer: 'customers.change_customer',
  customersdelete_customer: 'customers.delete_customer',
  devicesview_device: 'devices.view_device',
  devicesadd_device: 'devices.add_device',
  deviceschange_device: 'devices.change_device',
  devicesdelete_device: 'devices.delete_device',
  contactsview_request: 'contacts.view_request',
  contactsdelete_request: 'contacts.delete_request',
  productsview_order: 'products.view_order',
  productsadd_order: 'products.add_order',
  productschange_order: 'products.change_order',
  productsdelete_order: 'products.delete_order',
  productsview_software: 'products.view_software',
  productsadd_software: 'products.add_software',
  productschange_software: 'products.change_software',
  productsdelete_software: 'products.delete_software',
  productsview_display: 'products.view_display',
  productsadd_display: 'products.add_display',
  productschange_display: 'products.change_display',
  productsdelete_display: 'products.delete_display',
  productsview_file: 'products.view_file',
  productsadd_file: 'products.add_file',
  productschange_file: 'products.change_file',
  productsdelete_file: 'products.delete_file',
  siteview_content: 'site.view_content',
  sitechange_content: 'site.change_content',
  usersview_user: 'users.view_user',
  usersadd_user: 'users.add_user',
  userschange_user: 'users.change_user',
  usersdelete_user: 'users.delete_user',
} as const;

export interface LoginStateDto {
  user: UserDto;
  /**
     * When the session ends. Null for an API token that does not.
     * @nullable
     */
  expires: string | null;
  /**
     * For a superuser, all of them.
     * @maxItems 58
     */
  permissions: LoginStateDtoPermissionsItem[];
  /** The business time zone. */
  time_zone: string;
  /**
     * What links that leave the site start with, if it is set.
     * @nullable
     */
  public_url: string | null;
}

export interface DoneDto {
  done: boolean;
}

export interface UserNameDto {
  id: number;
  /** The display name, else the full name, else the username. */
  name: string;
  /** Whether orders can be assigned to them. */
  is_active: boolean;
}

export interface CreateUserDto {
  /**
     * Letters, digits and `.@+-_`. Case makes no difference.
     * @minLength 1
     * @maxLength 20
     */
  username: string;
  /** @maxLength 150 */
  full_name?: string;
  /** @maxLength 150 */
  display_name?: string;
  /** @maxLength 254 */
  email?: string;
  /** Holds every permission. */
  is_superuser?: boolean;
  /** True by default. When false, the account cannot log in. */
  is_staff?: boolean;
  /** True by default. When false, the account cannot log in. */
  is_active?: boolean;
  /**
     * Names of roles.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  groups?: string[];
  /**
     * @minLength 8
     * @maxLength 32
     * @pattern ^[!-~]+$
     */
  password?: string;
}

export interface UpdateUserDto {
  /**
     * Letters, digits and `.@+-_`. Case makes no difference.
     * @minLength 1
     * @maxLength 20
     */
  username?: string;
  /** @maxLength 150 */
  full_name?: string;
  /** @maxLength 150 */
  display_name?: string;
  /** @maxLength 254 */
  email?: string;
  /** Holds every permission. */
  is_superuser?: boolean;
  /** True by default. When false, the account cannot log in. */
  is_staff?: boolean;
  /** True by default. When false, the account cannot log in. */
  is_active?: boolean;
  /**
     * Names of roles.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  groups?: string[];
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface ResetPasswordDto {
  /**
     * @minLength 8
     * @maxLength 32
     * @pattern ^[!-~]+$
     */
  password: string;
  /**
     * Needed to change your own password.
     * @maxLength 32
     */
  current_password?: string;
}

export interface NotificationPreferencesDto {
  /** A customer or visitor submits an order. */
  submission: boolean;
  /** One of your orders changes status. */
  status_change: boolean;
  /** The people on one of your orders change. */
  personnel_assignment: boolean;
  /** One of your orders gets a logistics record. */
  logistics: boolean;
  /** One of your orders gets a service log. */
  service_log: boolean;
  /** An order is assigned to you. */
  assigned_to_me: boolean;
}

export interface UserSettingsDto {
  notification_preferences: NotificationPreferencesDto;
}

export interface ChangedPreferencesDto {
  /** A customer or visitor submits an order. */
  submission?: boolean;
  /** One of your orders changes status. */
  status_change?: boolean;
  /** The people on one of your orders change. */
  personnel_assignment?: boolean;
  /** One of your orders gets a logistics record. */
  logistics?: boolean;
  /** One of your orders gets a service log. */
  service_log?: boolean;
  /** An order is assigned to you. */
  assigned_to_me?: boolean;
}

export interface UpdateUserSettingsDto {
  notification_preferences?: ChangedPreferencesDto;
}

export type RoleDtoPermissionsItem = typeof RoleDtoPermissionsItem[keyof typeof RoleDtoPermissionsItem];


export const RoleDtoPermissionsItem = {
  aftersalesview_order: 'aftersales.view_order',
  aftersalesadd_order: 'aftersales.add_order',
  aftersaleschange_order: 'aftersales.change_order',
  aftersalesdelete_order: 'aftersales.delete_order',
  aftersalesview_activity: 'aftersales.view_activity',
  aftersalesadd_activity: 'aftersales.add_activity',
  aftersaleschange_activity: 'aftersales.change_activity',
  aftersalesdelete_activity: 'aftersales.delete_activity',
  aftersalesview_logistics: 'aftersales.view_logistics',
  aftersalesadd_logistics: 'aftersales.add_logistics',
  aftersaleschange_logistics: 'aftersales.change_logistics',
  aftersalesdelete_logistics: 'aftersales.delete_logistics',
  aftersalesview_report: 'aftersales.view_report',
  aftersalesadd_report: 'aftersales.add_report',
  aftersaleschange_report: 'aftersales.change_report',
  aftersalesdelete_report: 'aftersales.delete_report',
  aftersalesview_service_log: 'aftersales.view_service_log',
  aftersalesadd_service_log: 'aftersales.add_service_log',
  aftersaleschange_service_log: 'aftersales.change_service_log',
  aftersalesdelete_service_log: 'aftersales.delete_service_log',
  aftersalesview_saved_reply: 'aftersales.view_saved_reply',
  aftersalesadd_saved_reply: 'aftersales.add_saved_reply',
  aftersaleschange_saved_reply: 'aftersales.change_saved_reply',
  aftersalesdelete_saved_reply: 'aftersales.delete_saved_reply',
  calendarview_calendar: 'calendar.view_calendar',
  calendarchange_calendar: 'calendar.change_calendar',
  customersview_customer: 'customers.view_customer',
  customersadd_customer: 'customers.add_customer',
  customerschange_customer: 'customers.change_customer',
  customersdelete_customer: 'customers.delete_customer',
  devicesview_device: 'devices.view_device',
  devicesadd_device: 'devices.add_device',
  deviceschange_device: 'devices.change_device',
  devicesdelete_device: 'devices.delete_device',
  contactsview_request: 'contacts.view_request',
  contactsdelete_request: 'contacts.delete_request',
  productsview_order: 'products.view_order',
  productsadd_order: 'products.add_order',
  productschange_order: 'products.change_order',
  productsdelete_order: 'products.delete_order',
  productsview_software: 'products.view_software',
  productsadd_software: 'products.add_software',
  productschange_software: 'products.change_software',
  productsdelete_software: 'products.delete_software',
  productsview_display: 'products.view_display',
  productsadd_display: 'products.add_display',
  productschange_display: 'products.change_display',
  productsdelete_display: 'products.delete_display',
  productsview_file: 'products.view_file',
  productsadd_file: 'products.add_file',
  productschange_file: 'products.change_file',
  productsdelete_file: 'products.delete_file',
  siteview_content: 'site.view_content',
  sitechange_content: 'site.change_content',
  usersview_user: 'users.view_user',
  usersadd_user: 'users.add_user',
  userschange_user: 'users.change_user',
  usersdelete_user: 'users.delete_user',
} as const;

export interface RoleDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * What a user’s `groups` holds.
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * What screens show.
     * @maxLength 50
     */
  title: string;
  /** @maxItems 58 */
  permissions: RoleDtoPermissionsItem[];
  user_count: number;
}

export type CreateRoleDtoPermissionsItem = typeof CreateRoleDtoPermissionsItem[keyof typeof CreateRoleDtoPermissionsItem];


export const CreateRoleDtoPermissionsItem = {
  aftersalesview_order: 'aftersales.view_order',
  aftersalesadd_order: 'aftersales.add_order',
  aftersaleschange_order: 'aftersales.change_order',
  aftersalesdelete_order: 'aftersales.delete_order',
  aftersalesview_activity: 'aftersales.view_activity',
  aftersalesadd_activity: 'aftersales.add_activity',
  aftersaleschange_activity: 'aftersales.change_activity',
  aftersalesdelete_activity: 'aftersales.delete_activity',
  aftersalesview_logistics: 'aftersales.view_logistics',
  aftersalesadd_logistics: 'aftersales.add_logistics',
  aftersaleschange_logistics: 'aftersales.change_logistics',
  aftersalesdelete_logistics: 'aftersales.delete_logistics',
  aftersalesview_report: 'aftersales.view_report',
  aftersalesadd_report: 'aftersales.add_report',
  aftersaleschange_report: 'aftersales.change_report',
  aftersalesdelete_report: 'aftersales.delete_report',
  aftersalesview_service_log: 'aftersales.view_service_log',
  aftersalesadd_service_log: 'aftersales.add_service_log',
  aftersaleschange_service_log: 'aftersales.change_service_log',
  aftersalesdelete_service_log: 'aftersales.delete_service_log',
  aftersalesview_saved_reply: 'aftersales.view_saved_reply',
  aftersalesadd_saved_reply: 'aftersales.add_saved_reply',
  aftersaleschange_saved_reply: 'aftersales.change_saved_reply',
  aftersalesdelete_saved_reply: 'aftersales.delete_saved_reply',
  calendarview_calendar: 'calendar.view_calendar',
  calendarchange_calendar: 'calendar.change_calendar',
  customersview_customer: 'customers.view_customer',
  customersadd_customer: 'customers.add_customer',
  customerschange_customer: 'customers.change_customer',
  customersdelete_customer: 'customers.delete_customer',
  devicesview_device: 'devices.view_device',
  devicesadd_device: 'devices.add_device',
  deviceschange_device: 'devices.change_device',
  devicesdelete_device: 'devices.delete_device',
  contactsview_request: 'contacts.view_request',
  contactsdelete_request: 'contacts.delete_request',
  productsview_order: 'products.view_order',
  productsadd_order: 'products.add_order',
  productschange_order: 'products.change_order',
  productsdelete_order: 'products.delete_order',
  productsview_software: 'products.view_software',
  productsadd_software: 'products.add_software',
  productschange_software: 'products.change_software',
  productsdelete_software: 'products.delete_software',
  productsview_display: 'products.view_display',
  productsadd_display: 'products.add_display',
  productschange_display: 'products.change_display',
  productsdelete_display: 'products.delete_display',
  productsview_file: 'products.view_file',
  productsadd_file: 'products.add_file',
  productschange_file: 'products.change_file',
  productsdelete_file: 'products.delete_file',
  siteview_content: 'site.view_content',
  sitechange_content: 'site.change_content',
  usersview_user: 'users.view_user',
  usersadd_user: 'users.add_user',
  userschange_user: 'users.change_user',
  usersdelete_user: 'users.delete_user',
} as const;

export interface CreateRoleDto {
  /**
     * What a user’s `groups` holds.
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /**
     * What screens show.
     * @maxLength 50
     */
  title?: string;
  /** @maxItems 58 */
  permissions?: CreateRoleDtoPermissionsItem[];
}

export type UpdateRoleDtoPermissionsItem = typeof UpdateRoleDtoPermissionsItem[keyof typeof UpdateRoleDtoPermissionsItem];


export const UpdateRoleDtoPermissionsItem = {
  aftersalesview_order: 'aftersales.view_order',
  aftersalesadd_order: 'aftersales.add_order',
  aftersaleschange_order: 'aftersales.change_order',
  aftersalesdelete_order: 'aftersales.delete_order',
  aftersalesview_activity: 'aftersales.view_activity',
  aftersalesadd_activity: 'aftersales.add_activity',
  aftersaleschange_activity: 'aftersales.change_activity',
  aftersalesdelete_activity: 'aftersales.delete_activity',
  aftersalesview_logistics: 'aftersales.view_logistics',
  aftersalesadd_logistics: 'aftersales.add_logistics',
  aftersaleschange_logistics: 'aftersales.change_logistics',
  aftersalesdelete_logistics: 'aftersales.delete_logistics',
  aftersalesview_report: 'aftersales.view_report',
  aftersalesadd_report: 'aftersales.add_report',
  aftersaleschange_report: 'aftersales.change_report',
  aftersalesdelete_report: 'aftersales.delete_report',
  aftersalesview_service_log: 'aftersales.view_service_log',
  aftersalesadd_service_log: 'aftersales.add_service_log',
  aftersaleschange_service_log: 'aftersales.change_service_log',
  aftersalesdelete_service_log: 'aftersales.delete_service_log',
  aftersalesview_saved_reply: 'aftersales.view_saved_reply',
  aftersalesadd_saved_reply: 'aftersales.add_saved_reply',
  aftersaleschange_saved_reply: 'aftersales.change_saved_reply',
  aftersalesdelete_saved_reply: 'aftersales.delete_saved_reply',
  calendarview_calendar: 'calendar.view_calendar',
  calendarchange_calendar: 'calendar.change_calendar',
  customersview_customer: 'customers.view_customer',
  customersadd_customer: 'customers.add_customer',
  customerschange_customer: 'customers.change_customer',
  customersdelete_customer: 'customers.delete_customer',
  devicesview_device: 'devices.view_device',
  devicesadd_device: 'devices.add_device',
  deviceschange_device: 'devices.change_device',
  devicesdelete_device: 'devices.delete_device',
  contactsview_request: 'contacts.view_request',
  contactsdelete_request: 'contacts.delete_request',
  productsview_order: 'products.view_order',
  productsadd_order: 'products.add_order',
  productschange_order: 'products.change_order',
  productsdelete_order: 'products.delete_order',
  productsview_software: 'products.view_software',
  productsadd_software: 'products.add_software',
  productschange_software: 'products.change_software',
  productsdelete_software: 'products.delete_software',
  productsview_display: 'products.view_display',
  productsadd_display: 'products.add_display',
  productschange_display: 'products.change_display',
  productsdelete_display: 'products.delete_display',
  productsview_file: 'products.view_file',
  productsadd_file: 'products.add_file',
  productschange_file: 'products.change_file',
  productsdelete_file: 'products.delete_file',
  siteview_content: 'site.view_content',
  sitechange_content: 'site.change_content',
  usersview_user: 'users.view_user',
  usersadd_user: 'users.add_user',
  userschange_user: 'users.change_user',
  usersdelete_user: 'users.delete_user',
} as const;

export interface UpdateRoleDto {
  /**
     * What a user’s `groups` holds.
     * @minLength 1
     * @maxLength 50
     */
  name?: string;
  /**
     * What screens show.
     * @maxLength 50
     */
  title?: string;
  /** @maxItems 58 */
  permissions?: UpdateRoleDtoPermissionsItem[];
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface CustomerDto {
  id: number;
  created_at: string;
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
  /**
     * Internal.
     * @maxLength 200
     */
  remark: string;
  /** An inactive customer cannot log in or register a machine. */
  is_active: boolean;
  /**
     * Sent only to those who may change customers. Left empty, it is generated on create and kept on update.
     * @minLength 6
     * @maxLength 6
     * @nullable
     * @pattern ^[0-9]{6}$
     */
  auth_code?: string | null;
  has_auth_code: boolean;
  /** Whether a WeChat account is bound. */
  has_wechat: boolean;
}

export interface CreateCustomerDto {
  /**
     * Kept as typed. Two customers cannot share a number, however it is spelled.
     * @minLength 1
     * @maxLength 20
     */
  phone_number: string;
  /** @maxLength 50 */
  full_name?: string;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * Internal.
     * @maxLength 200
     */
  remark?: string;
  /** An inactive customer cannot log in or register a machine. */
  is_active?: boolean;
  /**
     * Sent only to those who may change customers. Left empty, it is generated on create and kept on update.
     * @minLength 6
     * @maxLength 6
     * @nullable
     * @pattern ^[0-9]{6}$
     */
  auth_code?: string | null;
}

export interface UpdateCustomerDto {
  /**
     * Kept as typed. Two customers cannot share a number, however it is spelled.
     * @minLength 1
     * @maxLength 20
     */
  phone_number?: string;
  /** @maxLength 50 */
  full_name?: string;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * Internal.
     * @maxLength 200
     */
  remark?: string;
  /** An inactive customer cannot log in or register a machine. */
  is_active?: boolean;
  /**
     * Sent only to those who may change customers. Left empty, it is generated on create and kept on update.
     * @minLength 6
     * @maxLength 6
     * @nullable
     * @pattern ^[0-9]{6}$
     */
  auth_code?: string | null;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface CodeStatusDto {
  /** Wrong guesses since the last right one. From five on, each must wait. */
  failures: number;
  locked: boolean;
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

export type ListApiTokensParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, expires_at, last_used_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
};

export type ListCustomersParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active customers. */
  is_active?: boolean;
  /**
   * A whole number, in any spelling.
   * @minLength 1
   * @maxLength 20
   */
  phone_number?: string;
  /** The first day, in the business time zone. */
  created_from?: string;
  /** The last day, included. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, full_name, company_name, phone_number, is_active. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
};

export type ListRolesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, title, user_count. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
};

export type ListUsersParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active accounts. */
  is_active?: boolean;
  /** Staff accounts. */
  is_staff?: boolean;
  /** Superusers. */
  is_superuser?: boolean;
  /**
   * The name of a role.
   * @minLength 1
   * @maxLength 50
   */
  group?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, username, full_name, display_name, email, is_active. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
};

export type ListUserNamesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Those who can log in. */
  is_active?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["name","ASC"]`. Fields: id, created_at, name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
};


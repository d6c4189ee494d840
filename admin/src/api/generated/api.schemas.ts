/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
/**
 * Old and new values, by field.
 * @nullable
 */
export type ActivityDtoChanges = {[key: string]: {
  old?: unknown;
  new?: unknown;
}} | null;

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

export type ActivityType = typeof ActivityType[keyof typeof ActivityType];


export const ActivityType = {
  field_update: 'field_update',
  assignment: 'assignment',
  status_update: 'status_update',
  report: 'report',
  logistics: 'logistics',
  service_log: 'service_log',
  other: 'other',
} as const;

export interface ActivityDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  as_order_company_name: string;
  type: ActivityType;
  type_display: string;
  /** @maxLength 150 */
  subject: string;
  /** @maxLength 10000 */
  description: string;
  /**
     * The id of the record that it is about.
     * @minimum 0
     * @maximum 2147483647
     * @nullable
     */
  object_id: number | null;
  /**
     * Old and new values, by field.
     * @nullable
     */
  changes: ActivityDtoChanges;
  /**
     * Who made the call. Null for a customer.
     * @nullable
     */
  recorded_by_id: number | null;
  /** Written by the system, along with the change that it tells of. */
  is_system: boolean;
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

export interface CreateActivityDto {
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  type?: ActivityType;
  /** @maxLength 150 */
  subject?: string;
  /** @maxLength 10000 */
  description?: string;
  /**
     * The id of the record that it is about.
     * @minimum 0
     * @maximum 2147483647
     * @nullable
     */
  object_id?: number | null;
}

export interface UpdateActivityDto {
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  type?: ActivityType;
  /** @maxLength 150 */
  subject?: string;
  /** @maxLength 10000 */
  description?: string;
  /**
     * The id of the record that it is about.
     * @minimum 0
     * @maximum 2147483647
     * @nullable
     */
  object_id?: number | null;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface DeletedDto {
  id: number;
}

export type Sender = typeof Sender[keyof typeof Sender];


export const Sender = {
  staff: 'staff',
  customer: 'customer',
  reporter: 'reporter',
} as const;

export interface AttachmentDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  sender: Sender;
  /** Whether the customer sees it. What staff add is internal by default. */
  is_public: boolean;
  name: string;
  /** In bytes. */
  size: number;
  /** Told from the content. */
  type: string;
  /** Only for those who may see the order. For a picture, add `size` to get a preview. */
  url: string;
}

export interface CreateAttachmentDto {
  /** A photo, video or log, of at most 200 MiB. */
  file: Blob | File;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  /** Whether the customer sees it. What staff add is internal by default. */
  is_public?: boolean;
}

export interface UpdateAttachmentDto {
  /** Whether the customer sees it. What staff add is internal by default. */
  is_public?: boolean;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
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

export interface LogisticsDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  type: LogisticsType;
  type_display: string;
  company: LogisticsCompany;
  company_display: string;
  /** @maxLength 50 */
  tracking_number: string;
  /**
     * Internal. The customer sees the rest.
     * @maxLength 200
     */
  remark: string;
  /** @nullable */
  sent_at: string | null;
  /** @nullable */
  received_at: string | null;
}

export interface CreateLogisticsDto {
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  type: LogisticsType;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  company?: LogisticsCompany;
  /** @maxLength 50 */
  tracking_number?: string;
  /**
     * Internal. The customer sees the rest.
     * @maxLength 200
     */
  remark?: string;
  /** @nullable */
  sent_at?: string | null;
  /** @nullable */
  received_at?: string | null;
}

export interface UpdateLogisticsDto {
  type?: LogisticsType;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  company?: LogisticsCompany;
  /** @maxLength 50 */
  tracking_number?: string;
  /**
     * Internal. The customer sees the rest.
     * @maxLength 200
     */
  remark?: string;
  /** @nullable */
  sent_at?: string | null;
  /** @nullable */
  received_at?: string | null;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface MessageDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  sender: Sender;
  /** Whether the customer sees it. What staff add is internal by default. */
  is_public: boolean;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
}

export interface CreateMessageDto {
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
  /** Whether the customer sees it. What staff add is internal by default. */
  is_public?: boolean;
}

export interface PartDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  /**
     * @minLength 1
     * @maxLength 100
     */
  name: string;
  /** @maxLength 64 */
  old_serial: string;
  /** @maxLength 64 */
  new_serial: string;
  /** The customer has signed for it, so it can be neither changed nor deleted. */
  is_signed: boolean;
}

export interface CreatePartDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  name: string;
  /** @maxLength 64 */
  old_serial?: string;
  /** @maxLength 64 */
  new_serial?: string;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
}

export interface UpdatePartDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  name?: string;
  /** @maxLength 64 */
  old_serial?: string;
  /** @maxLength 64 */
  new_serial?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export type ProblemCategory = typeof ProblemCategory[keyof typeof ProblemCategory];


export const ProblemCategory = {
  HARDWARE: 'HARDWARE',
  SOFTWARE: 'SOFTWARE',
  OPERATION: 'OPERATION',
  OTHER: 'OTHER',
} as const;

export type ResolutionStatus = typeof ResolutionStatus[keyof typeof ResolutionStatus];


export const ResolutionStatus = {
  RESOLVED: 'RESOLVED',
  REJECTED: 'REJECTED',
  PENDING: 'PENDING',
} as const;

export interface ReportDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  problem_category: ProblemCategory;
  problem_category_display: string;
  resolution_status: ResolutionStatus;
  resolution_status_display: string;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_report: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary: string;
  /**
     * Who signed for the customer.
     * @maxLength 50
     */
  signer: string;
  is_signed: boolean;
}

export interface CreateReportDto {
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  problem_category: ProblemCategory;
  resolution_status: ResolutionStatus;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_report?: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary?: string;
}

export interface UpdateReportDto {
  problem_category?: ProblemCategory;
  resolution_status?: ResolutionStatus;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_report?: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export type ServiceLogType = typeof ServiceLogType[keyof typeof ServiceLogType];


export const ServiceLogType = {
  phone_call: 'phone_call',
  email: 'email',
  chat: 'chat',
  onsite_service: 'onsite_service',
  remote_assistance: 'remote_assistance',
  information_request: 'information_request',
  internal_note: 'internal_note',
  other: 'other',
} as const;

export interface ServiceLogDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  as_order_order_number: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id: number | null;
  /** @nullable */
  operator: UserDto | null;
  type: ServiceLogType;
  type_display: string;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  content: string;
  /** By default, now. */
  service_at: string;
  /** @nullable */
  service_end_at: string | null;
  /** @maxLength 200 */
  remark: string;
}

export interface CreateServiceLogDto {
  /**
     * The order’s id. It cannot be changed.
     * @minimum 1
     * @maximum 2147483647
     */
  after_sales_order: number;
  type: ServiceLogType;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  content: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  /** By default, now. */
  service_at?: string;
  /** @nullable */
  service_end_at?: string | null;
  /** @maxLength 200 */
  remark?: string;
}

export interface UpdateServiceLogDto {
  type?: ServiceLogType;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  content?: string;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator_id?: number | null;
  /** By default, now. */
  service_at?: string;
  /** @nullable */
  service_end_at?: string | null;
  /** @maxLength 200 */
  remark?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export type OrderSource = typeof OrderSource[keyof typeof OrderSource];


export const OrderSource = {
  staff: 'staff',
  portal: 'portal',
  label: 'label',
  website: 'website',
  import: 'import',
} as const;

export interface NestedCustomerDto {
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
}

export interface DeviceModelDto {
  id: number;
  name: string;
}

export interface DeviceSummaryDto {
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
}

export type OrderStatus = typeof OrderStatus[keyof typeof OrderStatus];


export const OrderStatus = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type Priority = typeof Priority[keyof typeof Priority];


export const Priority = {
  high: 'high',
  medium: 'medium',
  low: 'low',
} as const;

export type OrderCategory = typeof OrderCategory[keyof typeof OrderCategory];


export const OrderCategory = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export interface OrderDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /** The day that it was opened, and its id. */
  order_number: string;
  /**
     * Its number in another system. Imports match by it.
     * @maxLength 64
     */
  reference: string;
  source: OrderSource;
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
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_notes: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  customer_id: number | null;
  /** @nullable */
  customer: NestedCustomerDto | null;
  /**
     * One of the customer’s machines. With no customer, its owner becomes the customer.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id: number | null;
  /** @nullable */
  device: DeviceSummaryDto | null;
  /**
     * On the day that the order was opened. Null when that is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  /**
     * @maxItems 50
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  served_by_ids: number[];
  served_by: UserDto[];
  status: OrderStatus;
  status_display: string;
  /**
     * Null until the status has changed.
     * @nullable
     */
  status_updated_at: string | null;
  /** Completed, cancelled or rejected. */
  is_closed: boolean;
  /** Where it can go from here. */
  next_statuses: OrderStatus[];
  priority: Priority;
  priority_display: string;
  /** Whether the customer called it urgent. */
  is_urgent: boolean;
  category: OrderCategory;
  category_display: string;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer: boolean;
  /** The customer has written. A reply, a logged contact or closing the order clears it. */
  needs_reply: boolean;
  /** @nullable */
  response_due_at: string | null;
  /**
     * The first reply to the customer, or logged contact.
     * @nullable
     */
  responded_at: string | null;
  /** @nullable */
  resolution_due_at: string | null;
  /**
     * The next deadline of an open order. It moves on when a pause ends.
     * @nullable
     */
  due_at: string | null;
  is_overdue: boolean;
  /**
     * The customer’s, from 1 to 5.
     * @nullable
     */
  rating: number | null;
  rating_comment: string;
}

export interface CreateOrderDto {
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
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  /**
     * Its number in another system. Imports match by it.
     * @maxLength 64
     */
  reference?: string;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_notes?: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  customer_id?: number | null;
  /**
     * One of the customer’s machines. With no customer, its owner becomes the customer.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id?: number | null;
  /**
     * @maxItems 50
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  served_by_ids?: number[];
  status?: OrderStatus;
  priority?: Priority;
  category?: OrderCategory;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at?: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer?: boolean;
}

/**
 * The `filter` of the order list that gives exactly those orders.
 */
export type FigureDtoFilter = {[key: string]: string | number | boolean};

export interface FigureDto {
  /** How many orders the figure rests on. */
  count: number;
  /** The `filter` of the order list that gives exactly those orders. */
  filter: FigureDtoFilter;
}

/**
 * The `filter` of the order list that gives exactly those orders.
 */
export type AverageDtoFilter = {[key: string]: string | number | boolean};

export interface AverageDto {
  /** How many orders the figure rests on. */
  count: number;
  /** The `filter` of the order list that gives exactly those orders. */
  filter: AverageDtoFilter;
  /**
     * Null when there is nothing to measure.
     * @nullable
     */
  value: number | null;
}

/**
 * The `filter` of the order list that gives exactly those orders.
 */
export type EngineerLoadDtoFilter = {[key: string]: string | number | boolean};

export interface EngineerLoadDto {
  /** How many orders the figure rests on. */
  count: number;
  /** The `filter` of the order list that gives exactly those orders. */
  filter: EngineerLoadDtoFilter;
  name: string;
  /** Those of them that are still open. */
  open: FigureDto;
}

/**
 * The `filter` of the order list that gives exactly those orders.
 */
export type NamedFigureDtoFilter = {[key: string]: string | number | boolean};

export interface NamedFigureDto {
  /** How many orders the figure rests on. */
  count: number;
  /** The `filter` of the order list that gives exactly those orders. */
  filter: NamedFigureDtoFilter;
  name: string;
}

export interface DashboardDto {
  opened: FigureDto;
  completed: FigureDto;
  still_open: FigureDto;
  overdue: FigureDto;
  /** Mean working hours to the first response, pauses left out. */
  response_hours: AverageDto;
  /** Mean working hours to completion, pauses left out. */
  resolution_hours: AverageDto;
  /** The share, from 0 to 1, of measured completions that met their target. */
  on_time_share: AverageDto;
  /** The completions that missed their target. */
  late: FigureDto;
  /** The mean rating, from 1 to 5. */
  rating: AverageDto;
  /** Busiest first. An order counts for each of its assignees. */
  by_engineer: EngineerLoadDto[];
  /** Orders that name a machine of a known model, most first. */
  by_model: NamedFigureDto[];
  by_category: NamedFigureDto[];
}

export interface ImportBodyDto {
  /** Checks the file and answers as usual, but saves nothing. */
  dry_run?: boolean;
  /** An xlsx or CSV file. */
  file: Blob | File;
}

export interface ImportErrorDto {
  /**
     * As a spreadsheet numbers it. Null for the file as a whole.
     * @nullable
     */
  row: number | null;
  /**
     * The header, as the file spells it.
     * @nullable
     */
  column: string | null;
  message: string;
}

export type RowOutcome = typeof RowOutcome[keyof typeof RowOutcome];


export const RowOutcome = {
  created: 'created',
  updated: 'updated',
  unchanged: 'unchanged',
  refused: 'refused',
} as const;

export interface PreviewRowDto {
  row: number;
  outcome: RowOutcome;
  /** One for each of `columns`, as it was understood. Long text is cut short. */
  cells: string[];
  /** The columns in which a stored record changes. */
  changed: string[];
}

export interface ImportReportDto {
  /** With errors or in a dry run, the three counts say what would happen. */
  created: number;
  updated: number;
  unchanged: number;
  /** At most 500. With any, nothing was saved. */
  errors: ImportErrorDto[];
  /** All errors, listed or not. */
  error_count: number;
  /** The headers that were recognised. */
  columns: string[];
  /** The other headers. A column without one is named by its letter. */
  ignored_columns: string[];
  /** The workbook’s other sheets that hold anything. */
  ignored_sheets: string[];
  /** Repeated headers, a last row of totals, and rows with only ignored columns. */
  skipped_rows: number[];
  /** The rows with listed errors, and the first few of each other outcome. */
  preview: PreviewRowDto[];
}

export interface MonthStatsDto {
  open: number;
  closed: number;
  total: number;
  month: string;
}

export interface OrderCountsDto {
  open: number;
  closed: number;
  total: number;
}

export interface OrderStatsDto {
  /** The newest 100. */
  open: OrderDto[];
  /** The newest 100. */
  closed: OrderDto[];
  open_count: number;
  closed_count: number;
  /** The last 12 months, oldest first. */
  monthly_stats: MonthStatsDto[];
  current_month: OrderCountsDto;
}

export interface UpdateOrderDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  contact_name?: string;
  /**
     * @minLength 1
     * @maxLength 20
     */
  phone_number?: string;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details?: string;
  /**
     * Its number in another system. Imports match by it.
     * @maxLength 64
     */
  reference?: string;
  /** @maxLength 50 */
  company_name?: string;
  /** @maxLength 200 */
  address?: string;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_notes?: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  customer_id?: number | null;
  /**
     * One of the customer’s machines. With no customer, its owner becomes the customer.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  device_id?: number | null;
  /**
     * @maxItems 50
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  served_by_ids?: number[];
  status?: OrderStatus;
  priority?: Priority;
  category?: OrderCategory;
  /**
     * When an engineer is to visit.
     * @nullable
     */
  visit_at?: string | null;
  /** Stops the clock. The customer’s next message clears it, and so does closing. */
  waiting_on_customer?: boolean;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface AssignmentDto {
  /**
     * The id of a member of staff.
     * @minimum 1
     * @maximum 2147483647
     */
  server: number;
}

export interface ChangeStatusDto {
  status: OrderStatus;
  /**
     * Who did the work. By default, the caller.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  operator?: number | null;
}

export interface ReplacedPartDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  name: string;
  /** @maxLength 64 */
  old_serial?: string;
  /** @maxLength 64 */
  new_serial?: string;
}

export interface FinishOrderDto {
  problem_category: ProblemCategory;
  resolution_status: ResolutionStatus;
  /**
     * The customer never sees this.
     * @maxLength 10000
     */
  internal_report?: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary?: string;
  /**
     * Who signed for the customer.
     * @maxLength 50
     */
  signer?: string;
  /** By default, now. */
  service_at?: string;
  /** @nullable */
  service_end_at?: string | null;
  /**
     * What was done. It becomes a service log.
     * @minLength 1
     * @maxLength 10000
     */
  content: string;
  /** By default, `onsite_service`. */
  type?: ServiceLogType;
  /** @maxItems 50 */
  parts?: ReplacedPartDto[];
  /** By default completed, rejected or processing, following `resolution_status`. */
  status?: OrderStatus;
  /**
     * The customer’s.
     * @maxLength 300000
     * @nullable
     * @pattern ^data:image\/png;base64,iVBORw0KGgo[A-Za-z0-9+/]+={0,2}$
     */
  signature?: string | null;
}

export interface PrivateLinkDto {
  /** The reporter’s page. Without `PUBLIC_URL`, only its path. */
  url: string;
}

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

export interface SignedSummaryDto {
  id: number;
  created_at: string;
  /**
     * The customer sees this.
     * @maxLength 10000
     */
  customer_summary: string;
  /**
     * Who signed for the customer.
     * @maxLength 50
     */
  signer: string;
  /**
     * A PNG as a data URL.
     * @nullable
     */
  signature: string | null;
  /** The signature covers the parts up to this id. 0 if it covers none. */
  last_part_id: number;
  /**
     * The order as it stood when this was signed.
     * @nullable
     */
  signed_order: CustomerOrderDto | null;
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

export interface ServiceReportDto {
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
  summaries: SignedSummaryDto[];
  parts: OutsidePartDto[];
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

/**
 * The stored values by field. Secrets are masked.
 */
export type AuditEntryDtoChanges = {[key: string]: { [key: string]: unknown }};

export interface ReadableChangeDto {
  field: string;
  label: string;
  /**
     * Null in a new record.
     * @nullable
     */
  old: string | null;
  /**
     * Null in a deleted record.
     * @nullable
     */
  new: string | null;
}

export interface AuditEntryDto {
  id: number;
  created_at: string;
  /**
     * Null for the command line.
     * @nullable
     */
  user_id: number | null;
  /** As it was at the time. */
  username: string;
  /** Their name today, or else the username. */
  user_name: string;
  ip: string;
  /** `create`, `update`, `delete`, or another act such as `login`. */
  action: string;
  /** A path of the API. */
  resource: string;
  /** @nullable */
  record_id: number | null;
  /**
     * The record’s name today. Null once it is deleted.
     * @nullable
     */
  record_name: string | null;
  /**
     * The order that the record belongs to, if it is part of one.
     * @nullable
     */
  order_id: number | null;
  /** The stored values by field. Secrets are masked. */
  changes: AuditEntryDtoChanges;
  /** The same changes in words. Follows `Accept-Language`. */
  summary: ReadableChangeDto[];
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
  /**
     * With two-step login on: the authenticator’s code, or a recovery code.
     * @maxLength 200
     */
  code?: string;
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

export interface LoginSessionDto {
  id: number;
  created_at: string;
  /** What the browser called itself. */
  user_agent: string;
  /** Where the login came from. */
  ip: string;
  /**
     * To within five minutes.
     * @nullable
     */
  last_used_at: string | null;
  /** @nullable */
  expires_at: string | null;
  /** The one that this call was made with. */
  is_current: boolean;
}

export interface TwoStepStateDto {
  is_on: boolean;
  recovery_codes_left: number;
}

export interface OwnPasswordDto {
  /**
     * @minLength 1
     * @maxLength 200
     */
  current_password: string;
}

export interface RecoveryCodesDto {
  /** Shown this once. Each can stand in for a code one time. */
  recovery_codes: string[];
}

export interface AuthenticatorDto {
  /** Base32, for typing into an authenticator. */
  secret: string;
  /** The `otpauth://` link, for a QR code. */
  uri: string;
}

export interface TurnOnTwoStepDto {
  /**
     * @minLength 1
     * @maxLength 200
     */
  current_password: string;
  /**
     * As `new_secret` gave it.
     * @minLength 32
     * @maxLength 32
     * @pattern ^[A-Z2-7]+$
     */
  secret: string;
  /**
     * What the authenticator shows now.
     * @minLength 1
     * @maxLength 20
     */
  code: string;
}

export interface WorkPeriodDto {
  /**
     * @minLength 5
     * @maxLength 5
     * @pattern ^(([01][0-9]|2[0-3]):[0-5][0-9]|24:00)$
     */
  start: string;
  /**
     * @minLength 5
     * @maxLength 5
     * @pattern ^(([01][0-9]|2[0-3]):[0-5][0-9]|24:00)$
     */
  end: string;
}

export interface CalendarDayDto {
  date: string;
  /** False for a holiday, true for a make-up workday. */
  is_workday: boolean;
  /** @maxLength 50 */
  name?: string;
}

export interface TargetDto {
  /**
     * Working hours until the first response.
     * @minimum 0.25
     * @maximum 720
     */
  response_hours: number;
  /**
     * Working hours until the order is resolved.
     * @minimum 0.25
     * @maximum 720
     */
  resolution_hours: number;
}

export interface TargetsDto {
  high: TargetDto;
  medium: TargetDto;
  low: TargetDto;
}

export interface CalendarDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The working periods of a day, in order.
     * @maxItems 4
     */
  hours: WorkPeriodDto[];
  /**
     * The usual workdays. Monday is 1.
     * @maxItems 7
     * @items.minimum 1
     * @items.maximum 7
     */
  weekdays: number[];
  /**
     * Your own holidays and workdays. They win over the official ones.
     * @maxItems 2000
     */
  days: CalendarDayDto[];
  targets: TargetsDto;
  /** Mainland China’s announced holidays and make-up workdays, from last year on. */
  official_days: CalendarDayDto[];
  /** This year, and from December the next, when no holidays are known for it. */
  missing_years: number[];
}

export interface UpdateCalendarDto {
  /**
     * The working periods of a day, in order.
     * @maxItems 4
     */
  hours?: WorkPeriodDto[];
  /**
     * The usual workdays. Monday is 1.
     * @maxItems 7
     * @items.minimum 1
     * @items.maximum 7
     */
  weekdays?: number[];
  /**
     * Your own holidays and workdays. They win over the official ones.
     * @maxItems 2000
     */
  days?: CalendarDayDto[];
  targets?: TargetsDto;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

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

export interface SeatRefusalDto {
  serial_number: string;
  refused_at: string;
}

export interface SeatsDto {
  customer: number;
  customer_name: string;
  software: number;
  software_name: string;
  /** The sum of the product orders’ quantities. */
  bought: number;
  /** Active machines that have an activation code. */
  used: number;
  /** More are used than bought, as after an import or a deleted product order. */
  overused: boolean;
  /** Machines that found no seat in the last 30 days and have not been activated since, newest first. */
  refusals: SeatRefusalDto[];
}

export interface LabelDto {
  /** The device’s. */
  id: number;
  serial_number: string;
  /** @nullable */
  product_name: string | null;
  /** What the QR code holds. */
  url: string;
}

/**
 * `is_active`, `activated_at` and `online` in one word.
 */
export type DeviceState = typeof DeviceState[keyof typeof DeviceState];


export const DeviceState = {
  online: 'online',
  offline: 'offline',
  not_activated: 'not_activated',
  inactive: 'inactive',
} as const;

export interface DeviceDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * Unique for each software. Case counts.
     * @minLength 1
     * @maxLength 64
     */
  serial_number: string;
  /**
     * @maxLength 50
     * @nullable
     */
  name: string | null;
  /**
     * The owner. Changing it is a transfer.
     * @minimum 1
     * @maximum 2147483647
     */
  customer: number;
  customer_name: string;
  customer_phone: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software: number | null;
  /** @nullable */
  software_name: string | null;
  /**
     * The model: a product display.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  product: number | null;
  /** @nullable */
  product_name: string | null;
  /** @nullable */
  delivered_on: string | null;
  /**
     * @minimum 1
     * @maximum 240
     * @nullable
     */
  warranty_months: number | null;
  /**
     * The last day in warranty. It follows from the delivery date and the months, unless given.
     * @nullable
     */
  warranty_ends_on: string | null;
  /**
     * Today. Null when the end of the warranty is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  /**
     * Sent only to those who may change devices. Give one to keep a code that was issued elsewhere; it is never refused for want of a seat. Left empty, the present code stays.
     * @maxLength 64
     * @nullable
     */
  activation_code: string | null;
  /**
     * When the present code was issued or entered.
     * @nullable
     */
  activated_at: string | null;
  /**
     * The licence’s last valid day. Null for no expiry.
     * @nullable
     */
  license_expires_on: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  cpu_sn: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  disk_sn: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  camera_sn: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  plc_sn: string | null;
  /**
     * Where the last heartbeat came from.
     * @maxLength 45
     * @nullable
     */
  ip: string | null;
  /** @nullable */
  last_seen_at: string | null;
  /** Whether a heartbeat came within 10 minutes. */
  online: boolean;
  /** An inactive machine uses no seat, and its code opens nothing. */
  is_active: boolean;
  /** `is_active`, `activated_at` and `online` in one word. */
  state: DeviceState;
}

export interface CreateDeviceDto {
  /**
     * Unique for each software. Case counts.
     * @minLength 1
     * @maxLength 64
     */
  serial_number: string;
  /**
     * The owner. Changing it is a transfer.
     * @minimum 1
     * @maximum 2147483647
     */
  customer: number;
  /**
     * @maxLength 50
     * @nullable
     */
  name?: string | null;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software?: number | null;
  /**
     * The model: a product display.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  product?: number | null;
  /** @nullable */
  delivered_on?: string | null;
  /**
     * @minimum 1
     * @maximum 240
     * @nullable
     */
  warranty_months?: number | null;
  /**
     * The last day in warranty. It follows from the delivery date and the months, unless given.
     * @nullable
     */
  warranty_ends_on?: string | null;
  /**
     * Sent only to those who may change devices. Give one to keep a code that was issued elsewhere; it is never refused for want of a seat. Left empty, the present code stays.
     * @maxLength 64
     * @nullable
     */
  activation_code?: string | null;
  /**
     * The licence’s last valid day. Null for no expiry.
     * @nullable
     */
  license_expires_on?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  cpu_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  disk_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  camera_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  plc_sn?: string | null;
  /**
     * Where the last heartbeat came from.
     * @maxLength 45
     * @nullable
     */
  ip?: string | null;
  /** An inactive machine uses no seat, and its code opens nothing. */
  is_active?: boolean;
}

export interface UpdateDeviceDto {
  /**
     * Unique for each software. Case counts.
     * @minLength 1
     * @maxLength 64
     */
  serial_number?: string;
  /**
     * The owner. Changing it is a transfer.
     * @minimum 1
     * @maximum 2147483647
     */
  customer?: number;
  /**
     * @maxLength 50
     * @nullable
     */
  name?: string | null;
  /**
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software?: number | null;
  /**
     * The model: a product display.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  product?: number | null;
  /** @nullable */
  delivered_on?: string | null;
  /**
     * @minimum 1
     * @maximum 240
     * @nullable
     */
  warranty_months?: number | null;
  /**
     * The last day in warranty. It follows from the delivery date and the months, unless given.
     * @nullable
     */
  warranty_ends_on?: string | null;
  /**
     * Sent only to those who may change devices. Give one to keep a code that was issued elsewhere; it is never refused for want of a seat. Left empty, the present code stays.
     * @maxLength 64
     * @nullable
     */
  activation_code?: string | null;
  /**
     * The licence’s last valid day. Null for no expiry.
     * @nullable
     */
  license_expires_on?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  cpu_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  disk_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  camera_sn?: string | null;
  /**
     * @maxLength 64
     * @nullable
     */
  plc_sn?: string | null;
  /**
     * Where the last heartbeat came from.
     * @maxLength 45
     * @nullable
     */
  ip?: string | null;
  /** An inactive machine uses no seat, and its code opens nothing. */
  is_active?: boolean;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface MachineOrderDto {
  id: number;
  created_at: string;
  /** The day that it was opened, and its id. */
  order_number: string;
  /** @maxLength 50 */
  company_name: string;
  /**
     * The customer sees this.
     * @minLength 1
     * @maxLength 10000
     */
  details: string;
  /**
     * On the day that the order was opened. Null when that is not known.
     * @nullable
     */
  in_warranty: boolean | null;
  status: OrderStatus;
  category: OrderCategory;
  /**
     * The customer’s, from 1 to 5.
     * @nullable
     */
  rating: number | null;
}

export type DeviceEventKind = typeof DeviceEventKind[keyof typeof DeviceEventKind];


export const DeviceEventKind = {
  activated: 'activated',
  reissued: 'reissued',
  deactivated: 'deactivated',
  reactivated: 'reactivated',
  transferred: 'transferred',
  label_revoked: 'label_revoked',
  hardware: 'hardware',
} as const;

export type HardwarePart = typeof HardwarePart[keyof typeof HardwarePart];


export const HardwarePart = {
  cpu_sn: 'cpu_sn',
  disk_sn: 'disk_sn',
  camera_sn: 'camera_sn',
  plc_sn: 'plc_sn',
} as const;

export interface DeviceEventDto {
  id: number;
  created_at: string;
  kind: DeviceEventKind;
  part: HardwarePart | null;
  /**
     * The part’s serial before the change, or the former owner’s name.
     * @nullable
     */
  old_value: string | null;
  /** @nullable */
  new_value: string | null;
  /**
     * The member of staff. Null when the machine itself did it.
     * @nullable
     */
  operator_name: string | null;
}

export interface MachineHistoryDto {
  /** Orders opened in the last 90 days that were not cancelled or rejected. */
  recent_faults: number;
  /** Whether there are 3 or more of them. */
  has_repeated_faults: boolean;
  orders: MachineOrderDto[];
  parcels: LogisticsDto[];
  parts: PartDto[];
  events: DeviceEventDto[];
}

export interface ReissueLicenseDto {
  /**
     * The licence’s last valid day. Null for no expiry.
     * @nullable
     */
  license_expires_on?: string | null;
}

export interface TransferDeviceDto {
  /**
     * The new owner.
     * @minimum 1
     * @maximum 2147483647
     */
  customer: number;
}

export type ChannelDtoEventsItem = typeof ChannelDtoEventsItem[keyof typeof ChannelDtoEventsItem];


export const ChannelDtoEventsItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

/**
 * Cannot be changed.
 */
export type ChannelKind = typeof ChannelKind[keyof typeof ChannelKind];


export const ChannelKind = {
  wecom: 'wecom',
  dingtalk: 'dingtalk',
  feishu: 'feishu',
  email: 'email',
  wechat: 'wechat',
  webhook: 'webhook',
} as const;

/**
 * The language that it writes in.
 */
export type ChannelLocale = typeof ChannelLocale[keyof typeof ChannelLocale];


export const ChannelLocale = {
  'zh-hans': 'zh-hans',
  en: 'en',
} as const;

export type SmtpSecurity = typeof SmtpSecurity[keyof typeof SmtpSecurity];


export const SmtpSecurity = {
  tls: 'tls',
  starttls: 'starttls',
  none: 'none',
} as const;

export interface TemplateKeysDto {
  /**
     * @maxLength 40
     * @pattern ^[a-zA-Z]\w*$
     */
  reference?: string;
  /**
     * @maxLength 40
     * @pattern ^[a-zA-Z]\w*$
     */
  status?: string;
  /**
     * @maxLength 40
     * @pattern ^[a-zA-Z]\w*$
     */
  summary?: string;
  /**
     * @maxLength 40
     * @pattern ^[a-zA-Z]\w*$
     */
  time?: string;
}

export interface ChannelDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /** Cannot be changed. */
  kind: ChannelKind;
  is_active: boolean;
  /**
     * What it carries. By default, the usual events of its kind.
     * @maxItems 11
     */
  events: ChannelDtoEventsItem[];
  /** The language that it writes in. */
  locale: ChannelLocale;
  /**
     * Robots and webhooks. Replies hide all but its origin; sent back like that, it is kept.
     * @maxLength 2000
     */
  url: string;
  /**
     * A robot’s signing secret, the SMTP password, or for a webhook `whsec_` and the Base64 of 24 to 64 random bytes. Replies hide it; sent back like that, it is kept.
     * @maxLength 500
     */
  secret: string;
  /**
     * Starts each message, for a robot that asks for a keyword.
     * @maxLength 20
     */
  keyword: string;
  /**
     * @maxLength 253
     * @pattern ^([\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*)$
     */
  smtp_host: string;
  /**
     * @minimum 1
     * @maximum 65535
     */
  smtp_port: number;
  smtp_security: SmtpSecurity;
  /**
     * Empty for a server that asks for no login.
     * @maxLength 254
     */
  smtp_username: string;
  /**
     * The address that mail comes from.
     * @maxLength 254
     */
  sender: string;
  /**
     * A template of the WeChat Service Account.
     * @maxLength 128
     */
  template_id: string;
  /** The template’s key for each value that it shows. */
  template_keys: TemplateKeysDto;
  /**
     * Why its last attempt failed, until one succeeds.
     * @nullable
     */
  problem: string | null;
  /** Deliveries that are waiting. */
  pending_count: number;
  /** Deliveries that were given up, not counting tests. */
  failed_count: number;
}

export type CreateChannelDtoEventsItem = typeof CreateChannelDtoEventsItem[keyof typeof CreateChannelDtoEventsItem];


export const CreateChannelDtoEventsItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export interface CreateChannelDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  name: string;
  /** Cannot be changed. */
  kind: ChannelKind;
  is_active?: boolean;
  /**
     * What it carries. By default, the usual events of its kind.
     * @maxItems 11
     */
  events?: CreateChannelDtoEventsItem[];
  /** The language that it writes in. */
  locale?: ChannelLocale;
  /**
     * Robots and webhooks. Replies hide all but its origin; sent back like that, it is kept.
     * @maxLength 2000
     */
  url?: string;
  /**
     * A robot’s signing secret, the SMTP password, or for a webhook `whsec_` and the Base64 of 24 to 64 random bytes. Replies hide it; sent back like that, it is kept.
     * @maxLength 500
     */
  secret?: string;
  /**
     * Starts each message, for a robot that asks for a keyword.
     * @maxLength 20
     */
  keyword?: string;
  /**
     * @maxLength 253
     * @pattern ^([\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*)$
     */
  smtp_host?: string;
  /**
     * @minimum 1
     * @maximum 65535
     */
  smtp_port?: number;
  smtp_security?: SmtpSecurity;
  /**
     * Empty for a server that asks for no login.
     * @maxLength 254
     */
  smtp_username?: string;
  /**
     * The address that mail comes from.
     * @maxLength 254
     */
  sender?: string;
  /**
     * A template of the WeChat Service Account.
     * @maxLength 128
     */
  template_id?: string;
  /** The template’s key for each value that it shows. */
  template_keys?: TemplateKeysDto;
}

export type UpdateChannelDtoEventsItem = typeof UpdateChannelDtoEventsItem[keyof typeof UpdateChannelDtoEventsItem];


export const UpdateChannelDtoEventsItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export interface UpdateChannelDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  name?: string;
  is_active?: boolean;
  /**
     * What it carries. By default, the usual events of its kind.
     * @maxItems 11
     */
  events?: UpdateChannelDtoEventsItem[];
  /** The language that it writes in. */
  locale?: ChannelLocale;
  /**
     * Robots and webhooks. Replies hide all but its origin; sent back like that, it is kept.
     * @maxLength 2000
     */
  url?: string;
  /**
     * A robot’s signing secret, the SMTP password, or for a webhook `whsec_` and the Base64 of 24 to 64 random bytes. Replies hide it; sent back like that, it is kept.
     * @maxLength 500
     */
  secret?: string;
  /**
     * Starts each message, for a robot that asks for a keyword.
     * @maxLength 20
     */
  keyword?: string;
  /**
     * @maxLength 253
     * @pattern ^([\w.-]+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*)$
     */
  smtp_host?: string;
  /**
     * @minimum 1
     * @maximum 65535
     */
  smtp_port?: number;
  smtp_security?: SmtpSecurity;
  /**
     * Empty for a server that asks for no login.
     * @maxLength 254
     */
  smtp_username?: string;
  /**
     * The address that mail comes from.
     * @maxLength 254
     */
  sender?: string;
  /**
     * A template of the WeChat Service Account.
     * @maxLength 128
     */
  template_id?: string;
  /** The template’s key for each value that it shows. */
  template_keys?: TemplateKeysDto;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface RetriedDto {
  /** How many deliveries were queued again. */
  retried: number;
}

export interface TestChannelDto {
  /**
     * For WeChat: a customer who has logged in through the Service Account.
     * @minimum 1
     * @maximum 2147483647
     */
  customer_id?: number;
}

export type NoticeEvent = typeof NoticeEvent[keyof typeof NoticeEvent];


export const NoticeEvent = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export type DeliveryStatus = typeof DeliveryStatus[keyof typeof DeliveryStatus];


export const DeliveryStatus = {
  pending: 'pending',
  sent: 'sent',
  failed: 'failed',
} as const;

export interface DeliveryDto {
  id: number;
  created_at: string;
  channel_id: number;
  channel_name: string;
  channel_kind: ChannelKind;
  /**
     * The member of staff or the customer, for email and WeChat.
     * @nullable
     */
  recipient: string | null;
  event: NoticeEvent;
  title: string;
  /** A page under `/admin`. */
  link: string;
  status: DeliveryStatus;
  /** Since it was queued, or retried by hand. */
  attempts: number;
  /**
     * The last attempt.
     * @nullable
     */
  attempted_at: string | null;
  /**
     * Set while it waits after a failure, or for the service’s rate limit.
     * @nullable
     */
  next_attempt_at: string | null;
  /**
     * Why the last attempt failed.
     * @nullable
     */
  problem: string | null;
}

export interface NoticeDto {
  id: number;
  created_at: string;
  event: NoticeEvent;
  /** Plain text, in the language of `Accept-Language`. */
  title: string;
  /** Plain text, which may have several lines. */
  body: string;
  /** A page under `/admin`. */
  link: string;
  is_read: boolean;
}

export interface UnreadCountDto {
  unread: number;
}

export interface ActivityPageDto {
  count: number;
  /**
     * The URL of the next page.
     * @nullable
     */
  next: string | null;
  /** @nullable */
  previous: string | null;
  results: ActivityDto[];
}

/**
 * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
 * @nullable
 */
export type ProductDtoPanels = { [key: string]: unknown } | null;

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

export interface ProductDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en: string;
  /** @maxLength 10000 */
  description: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 10000
     */
  description_en: string;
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
  panels: ProductDtoPanels;
  /**
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags: string[];
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en: string[];
  /** Published; true by default. Visitors can reach neither an inactive product nor its pictures. */
  is_active: boolean;
  /** The site lists products from the lowest up. A new product comes first. */
  position: number;
  /** Some of its text has no English form. */
  untranslated: boolean;
  /** @nullable */
  thumbnail: PictureDto | null;
  preview_set: PictureDto[];
}

/**
 * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
 * @nullable
 */
export type CreateProductDtoPanels = { [key: string]: unknown } | null;

export interface CreateProductDto {
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  /**
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags: string[];
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en?: string;
  /** @maxLength 10000 */
  description?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 10000
     */
  description_en?: string;
  /**
     * In yuan. Shown to visitors, unless null.
     * @minimum -99999999.99
     * @maximum 99999999.99
     * @nullable
     */
  price?: number | null;
  /**
     * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
     * @nullable
     */
  panels?: CreateProductDtoPanels;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en?: string[];
  /** Published; true by default. Visitors can reach neither an inactive product nor its pictures. */
  is_active?: boolean;
}

export interface ProductNameDto {
  id: number;
  /**
     * @minLength 1
     * @maxLength 150
     */
  name: string;
  /** Published; true by default. Visitors can reach neither an inactive product nor its pictures. */
  is_active: boolean;
}

export interface ReorderDto {
  /**
     * In the wanted order. They change places among themselves, and those left out stay where they are.
     * @maxItems 1000
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  ids: number[];
}

/**
 * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
 * @nullable
 */
export type UpdateProductDtoPanels = { [key: string]: unknown } | null;

export interface UpdateProductDto {
  /**
     * @minLength 1
     * @maxLength 150
     */
  name?: string;
  /**
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags?: string[];
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en?: string;
  /** @maxLength 10000 */
  description?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 10000
     */
  description_en?: string;
  /**
     * In yuan. Shown to visitors, unless null.
     * @minimum -99999999.99
     * @maximum 99999999.99
     * @nullable
     */
  price?: number | null;
  /**
     * Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.
     * @nullable
     */
  panels?: UpdateProductDtoPanels;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en?: string[];
  /** Published; true by default. Visitors can reach neither an inactive product nor its pictures. */
  is_active?: boolean;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface ProductFileDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * Left empty, it is the file’s own name.
     * @maxLength 150
     */
  name: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en: string;
  /** @maxLength 200 */
  description: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 200
     */
  description_en: string;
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
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en: string[];
  /**
     * The products whose pages offer it.
     * @maxItems 500
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  products: number[];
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
  /** Some of its text has no English form. */
  untranslated: boolean;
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

export interface CreateProductFileDto {
  /**
     * Left empty, it is the file’s own name.
     * @maxLength 150
     */
  name?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en?: string;
  /** @maxLength 200 */
  description?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 200
     */
  description_en?: string;
  /** @maxLength 50 */
  version?: string;
  /**
     * In a form, repeat the field for each tag, or send it empty for none.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags?: string[];
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en?: string[];
  /**
     * The products whose pages offer it.
     * @maxItems 500
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  products?: number[];
  /**
     * Machines get the last published file of their software as its update.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software?: number | null;
  /** Keeps it for customers who have bought its software. */
  customers_only?: boolean;
  /** Published; true by default. Only staff can reach an inactive file, by any link. */
  is_active?: boolean;
  /** Any content up to 2 GB, kept byte for byte. */
  file: Blob | File;
}

export interface UpdateProductFileDto {
  /**
     * Left empty, it is the file’s own name.
     * @maxLength 150
     */
  name?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 150
     */
  name_en?: string;
  /** @maxLength 200 */
  description?: string;
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxLength 200
     */
  description_en?: string;
  /** @maxLength 50 */
  version?: string;
  /**
     * In a form, repeat the field for each tag, or send it empty for none.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags?: string[];
  /**
     * Optional. Left empty, visitors who read English see the Chinese.
     * @maxItems 50
     * @items.minLength 1
     * @items.maxLength 50
     */
  tags_en?: string[];
  /**
     * The products whose pages offer it.
     * @maxItems 500
     * @items.minimum 1
     * @items.maximum 2147483647
     */
  products?: number[];
  /**
     * Machines get the last published file of their software as its update.
     * @minimum 1
     * @maximum 2147483647
     * @nullable
     */
  software?: number | null;
  /** Keeps it for customers who have bought its software. */
  customers_only?: boolean;
  /** Published; true by default. Only staff can reach an inactive file, by any link. */
  is_active?: boolean;
  /** Any content up to 2 GB, kept byte for byte. */
  file?: Blob | File;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface ProductOrderDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  customer: number;
  customer_name: string;
  customer_phone: string;
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  software: number;
  software_name: string;
  software_version: string;
  /**
     * Seats, 1 by default. A customer’s seats for a software are the sum of their orders.
     * @minimum 0
     * @maximum 2147483647
     */
  quantity: number;
  /**
     * Your own contract or order number, by which an import recognises the order.
     * @maxLength 64
     */
  reference: string;
  /**
     * Internal.
     * @maxLength 200
     */
  remark: string;
}

export interface CreateProductOrderDto {
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  customer: number;
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  software: number;
  /**
     * Seats, 1 by default. A customer’s seats for a software are the sum of their orders.
     * @minimum 0
     * @maximum 2147483647
     */
  quantity?: number;
  /**
     * Your own contract or order number, by which an import recognises the order.
     * @maxLength 64
     */
  reference?: string;
  /**
     * Internal.
     * @maxLength 200
     */
  remark?: string;
}

export interface UpdateProductOrderDto {
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  customer?: number;
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  software?: number;
  /**
     * Seats, 1 by default. A customer’s seats for a software are the sum of their orders.
     * @minimum 0
     * @maximum 2147483647
     */
  quantity?: number;
  /**
     * Your own contract or order number, by which an import recognises the order.
     * @maxLength 64
     */
  reference?: string;
  /**
     * Internal.
     * @maxLength 200
     */
  remark?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface CreatePictureDto {
  /**
     * @minimum 1
     * @maximum 2147483647
     */
  product: number;
  /** JPEG, PNG, WebP or GIF, up to 25 MB and 100 megapixels. It is stored upright and without its metadata. */
  image: Blob | File;
}

/**
 * How new activation codes are made. Codes already issued stay as they are.
 */
export type Encryption = typeof Encryption[keyof typeof Encryption];


export const Encryption = {
  md5_no1: 'md5 no.1',
  md5_no2: 'md5 no.2',
  md5_no3: 'md5 no.3',
  aes_no1: 'aes no.1',
} as const;

export interface SoftwareDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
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
  /** @maxLength 200 */
  description: string;
  /** How new activation codes are made. Codes already issued stay as they are. */
  encryption: Encryption;
  /** Inactive software is not offered for registration. */
  is_active: boolean;
}

export interface CreateSoftwareDto {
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
  /** How new activation codes are made. Codes already issued stay as they are. */
  encryption: Encryption;
  /** @maxLength 200 */
  description?: string;
  /** Inactive software is not offered for registration. */
  is_active?: boolean;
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

export interface UpdateSoftwareDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  name?: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  version?: string;
  /** How new activation codes are made. Codes already issued stay as they are. */
  encryption?: Encryption;
  /** @maxLength 200 */
  description?: string;
  /** Inactive software is not offered for registration. */
  is_active?: boolean;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface SoftwareSecretDto {
  /** The key with which the software checks its activation codes. */
  secret: string;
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

export interface SavedReplyDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * @minLength 1
     * @maxLength 50
     */
  title: string;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
}

export interface CreateSavedReplyDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  title: string;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body: string;
}

export interface UpdateSavedReplyDto {
  /**
     * @minLength 1
     * @maxLength 50
     */
  title?: string;
  /**
     * @minLength 1
     * @maxLength 10000
     */
  body?: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface SearchHitDto {
  id: number;
  /** The record’s name or number. */
  title: string;
  /** What tells it from others, such as a contact and a phone. */
  facts: string[];
  /** Of an order. */
  status: OrderStatus | null;
  is_active: boolean;
}

export interface SearchGroupDto {
  /** The path of the list that gives all hits for the same `q`. */
  resource: string;
  /** That list has more hits than these. */
  has_more: boolean;
  /** The newest few. */
  hits: SearchHitDto[];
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

export interface PageFigureDto {
  /**
     * @minLength 1
     * @maxLength 20
     */
  value: string;
  /** @maxLength 20 */
  value_en?: string;
  /**
     * @minLength 1
     * @maxLength 50
     */
  label: string;
  /** @maxLength 50 */
  label_en?: string;
}

export interface PageSectionDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  title: string;
  /** @maxLength 100 */
  title_en?: string;
  /**
     * Plain text. Each line is a paragraph, and a line that starts with "- " is a list item.
     * @maxLength 10000
     */
  body?: string;
  /** @maxLength 10000 */
  body_en?: string;
  /** @nullable */
  picture?: SitePictureDto | null;
}

export interface SitePageDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  name: SitePageName;
  /** False until someone saves the page: it still has the starter text. */
  is_reviewed: boolean;
  /**
     * @minLength 1
     * @maxLength 100
     */
  title: string;
  /** @maxLength 100 */
  title_en: string;
  /**
     * Under the title, and the page’s summary for search engines.
     * @maxLength 500
     */
  lead: string;
  /** @maxLength 500 */
  lead_en: string;
  /**
     * Behind the title.
     * @nullable
     */
  picture: SitePictureDto | null;
  /**
     * Key figures, shown under the title.
     * @maxItems 4
     */
  figures: PageFigureDto[];
  /** @maxItems 30 */
  sections: PageSectionDto[];
}

export interface UpdateSitePageDto {
  /**
     * @minLength 1
     * @maxLength 100
     */
  title?: string;
  /** @maxLength 100 */
  title_en?: string;
  /**
     * Under the title, and the page’s summary for search engines.
     * @maxLength 500
     */
  lead?: string;
  /** @maxLength 500 */
  lead_en?: string;
  /**
     * Behind the title.
     * @nullable
     */
  picture?: SitePictureDto | null;
  /**
     * Key figures, shown under the title.
     * @maxItems 4
     */
  figures?: PageFigureDto[];
  /** @maxItems 30 */
  sections?: PageSectionDto[];
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
}

export interface CreateSitePictureDto {
  /** JPEG, PNG, WebP or GIF. */
  image: Blob | File;
}

export interface SiteSettingsDto {
  id: number;
  created_at: string;
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision: number;
  /**
     * The site’s name in link previews. Empty: `shortName`.
     * @maxLength 50
     */
  name: string;
  /** @maxLength 50 */
  name_en: string;
  /**
     * What search engines show for a page with no text of its own.
     * @maxLength 300
     */
  description: string;
  /** @maxLength 300 */
  description_en: string;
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
  /** @maxLength 150 */
  fullName_en: string;
  /** @maxLength 50 */
  shortName: string;
  /** @maxLength 50 */
  shortName_en: string;
  /** @maxLength 200 */
  address: string;
  /** @maxLength 200 */
  address_en: string;
  /** @maxLength 100 */
  hours: string;
  /** @maxLength 100 */
  hours_en: string;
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
}

export interface UpdateSiteSettingsDto {
  /**
     * Rises with each change. Send it back in a PUT to be refused with 409 if the record has changed since.
     * @minimum 0
     * @maximum 2147483647
     */
  revision?: number;
  /**
     * The site’s name in link previews. Empty: `shortName`.
     * @maxLength 50
     */
  name?: string;
  /** @maxLength 50 */
  name_en?: string;
  /**
     * What search engines show for a page with no text of its own.
     * @maxLength 300
     */
  description?: string;
  /** @maxLength 300 */
  description_en?: string;
  /**
     * Between the page and `shortName` in titles.
     * @minLength 1
     * @maxLength 3
     */
  separator?: string;
  /**
     * The X (Twitter) account named in link previews.
     * @maxLength 50
     */
  twitter?: string;
  /** @maxLength 150 */
  fullName?: string;
  /** @maxLength 150 */
  fullName_en?: string;
  /** @maxLength 50 */
  shortName?: string;
  /** @maxLength 50 */
  shortName_en?: string;
  /** @maxLength 200 */
  address?: string;
  /** @maxLength 200 */
  address_en?: string;
  /** @maxLength 100 */
  hours?: string;
  /** @maxLength 100 */
  hours_en?: string;
  /** @maxLength 50 */
  phone?: string;
  /**
     * The ICP record, shown exactly as given.
     * @maxLength 50
     */
  icp?: string;
  /**
     * The public security record, shown exactly as given.
     * @maxLength 50
     */
  police?: string;
  /**
     * That record’s number, for its link. Empty: the digits in `police`.
     * @maxLength 30
     */
  policeCode?: string;
  /** @maxLength 254 */
  email?: string;
  /** False asks search engines to leave the whole site out. */
  indexable?: boolean;
  /** Whether canonical links and the sitemap end in a slash. Both forms are served. */
  trailingSlash?: boolean;
  /** For visitors whose browser asks for neither language. */
  defaultLocale?: SiteLanguage;
  /** @nullable */
  logo?: SitePictureDto | null;
  /**
     * The badge issued with the public security record.
     * @nullable
     */
  policeBadge?: SitePictureDto | null;
}

export type SiteTask = typeof SiteTask[keyof typeof SiteTask];


export const SiteTask = {
  company: 'company',
  contact: 'contact',
  logo: 'logo',
  icp: 'icp',
  public_url: 'public_url',
  products: 'products',
  home: 'home',
  about: 'about',
  solutions: 'solutions',
  support: 'support',
  privacy: 'privacy',
} as const;

export interface SiteTaskDto {
  task: SiteTask;
  done: boolean;
}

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

export interface UserNameDto {
  id: number;
  /** The display name, else the full name, else the username. */
  name: string;
  /** Whether orders can be assigned to them. */
  is_active: boolean;
  /** Whether their roles let them work on orders. */
  works_on_orders: boolean;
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

export type ListActivitiesParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 7
   */
  type?: ListActivitiesTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListActivitiesTypeItem = typeof ListActivitiesTypeItem[keyof typeof ListActivitiesTypeItem];


export const ListActivitiesTypeItem = {
  field_update: 'field_update',
  assignment: 'assignment',
  status_update: 'status_update',
  report: 'report',
  logistics: 'logistics',
  service_log: 'service_log',
  other: 'other',
} as const;

export type ExportActivitiesParams = {
  /** By default `xlsx`. */
  format?: ExportActivitiesFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 7
   */
  type?: ExportActivitiesTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportActivitiesFormat = typeof ExportActivitiesFormat[keyof typeof ExportActivitiesFormat];


export const ExportActivitiesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportActivitiesTypeItem = typeof ExportActivitiesTypeItem[keyof typeof ExportActivitiesTypeItem];


export const ExportActivitiesTypeItem = {
  field_update: 'field_update',
  assignment: 'assignment',
  status_update: 'status_update',
  report: 'report',
  logistics: 'logistics',
  service_log: 'service_log',
  other: 'other',
} as const;

export type ListAttachmentsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** Those that the customer sees. */
  is_public?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportAttachmentsParams = {
  /** By default `xlsx`. */
  format?: ExportAttachmentsFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** Those that the customer sees. */
  is_public?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportAttachmentsFormat = typeof ExportAttachmentsFormat[keyof typeof ExportAttachmentsFormat];


export const ExportAttachmentsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListLogisticsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 2
   */
  type?: ListLogisticsTypeItem[];
  /**
   * One or more values.
   * @maxItems 9
   */
  company?: ListLogisticsCompanyItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListLogisticsTypeItem = typeof ListLogisticsTypeItem[keyof typeof ListLogisticsTypeItem];


export const ListLogisticsTypeItem = {
  outbound: 'outbound',
  inbound: 'inbound',
} as const;

export type ListLogisticsCompanyItem = typeof ListLogisticsCompanyItem[keyof typeof ListLogisticsCompanyItem];


export const ListLogisticsCompanyItem = {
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

export type ExportLogisticsParams = {
  /** By default `xlsx`. */
  format?: ExportLogisticsFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 2
   */
  type?: ExportLogisticsTypeItem[];
  /**
   * One or more values.
   * @maxItems 9
   */
  company?: ExportLogisticsCompanyItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportLogisticsFormat = typeof ExportLogisticsFormat[keyof typeof ExportLogisticsFormat];


export const ExportLogisticsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportLogisticsTypeItem = typeof ExportLogisticsTypeItem[keyof typeof ExportLogisticsTypeItem];


export const ExportLogisticsTypeItem = {
  outbound: 'outbound',
  inbound: 'inbound',
} as const;

export type ExportLogisticsCompanyItem = typeof ExportLogisticsCompanyItem[keyof typeof ExportLogisticsCompanyItem];


export const ExportLogisticsCompanyItem = {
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

export type ListMessagesParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** Those that the customer sees. */
  is_public?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportMessagesParams = {
  /** By default `xlsx`. */
  format?: ExportMessagesFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** Those that the customer sees. */
  is_public?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportMessagesFormat = typeof ExportMessagesFormat[keyof typeof ExportMessagesFormat];


export const ExportMessagesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListPartsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportPartsParams = {
  /** By default `xlsx`. */
  format?: ExportPartsFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportPartsFormat = typeof ExportPartsFormat[keyof typeof ExportPartsFormat];


export const ExportPartsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListReportsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 4
   */
  problem_category?: ListReportsProblemCategoryItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  resolution_status?: ListReportsResolutionStatusItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListReportsProblemCategoryItem = typeof ListReportsProblemCategoryItem[keyof typeof ListReportsProblemCategoryItem];


export const ListReportsProblemCategoryItem = {
  HARDWARE: 'HARDWARE',
  SOFTWARE: 'SOFTWARE',
  OPERATION: 'OPERATION',
  OTHER: 'OTHER',
} as const;

export type ListReportsResolutionStatusItem = typeof ListReportsResolutionStatusItem[keyof typeof ListReportsResolutionStatusItem];


export const ListReportsResolutionStatusItem = {
  RESOLVED: 'RESOLVED',
  REJECTED: 'REJECTED',
  PENDING: 'PENDING',
} as const;

export type ExportReportsParams = {
  /** By default `xlsx`. */
  format?: ExportReportsFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 4
   */
  problem_category?: ExportReportsProblemCategoryItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  resolution_status?: ExportReportsResolutionStatusItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportReportsFormat = typeof ExportReportsFormat[keyof typeof ExportReportsFormat];


export const ExportReportsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportReportsProblemCategoryItem = typeof ExportReportsProblemCategoryItem[keyof typeof ExportReportsProblemCategoryItem];


export const ExportReportsProblemCategoryItem = {
  HARDWARE: 'HARDWARE',
  SOFTWARE: 'SOFTWARE',
  OPERATION: 'OPERATION',
  OTHER: 'OTHER',
} as const;

export type ExportReportsResolutionStatusItem = typeof ExportReportsResolutionStatusItem[keyof typeof ExportReportsResolutionStatusItem];


export const ExportReportsResolutionStatusItem = {
  RESOLVED: 'RESOLVED',
  REJECTED: 'REJECTED',
  PENDING: 'PENDING',
} as const;

export type ListServiceLogsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 8
   */
  type?: ListServiceLogsTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, service_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListServiceLogsTypeItem = typeof ListServiceLogsTypeItem[keyof typeof ListServiceLogsTypeItem];


export const ListServiceLogsTypeItem = {
  phone_call: 'phone_call',
  email: 'email',
  chat: 'chat',
  onsite_service: 'onsite_service',
  remote_assistance: 'remote_assistance',
  information_request: 'information_request',
  internal_note: 'internal_note',
  other: 'other',
} as const;

export type ExportServiceLogsParams = {
  /** By default `xlsx`. */
  format?: ExportServiceLogsFormat;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 8
   */
  type?: ExportServiceLogsTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, service_at. */
  sort?: string;
};

export type ExportServiceLogsFormat = typeof ExportServiceLogsFormat[keyof typeof ExportServiceLogsFormat];


export const ExportServiceLogsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportServiceLogsTypeItem = typeof ExportServiceLogsTypeItem[keyof typeof ExportServiceLogsTypeItem];


export const ExportServiceLogsTypeItem = {
  phone_call: 'phone_call',
  email: 'email',
  chat: 'chat',
  onsite_service: 'onsite_service',
  remote_assistance: 'remote_assistance',
  information_request: 'information_request',
  internal_note: 'internal_note',
  other: 'other',
} as const;

export type ListOrdersParams = {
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
  status?: ListOrdersStatusItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  priority?: ListOrdersPriorityItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  category?: ListOrdersCategoryItem[];
  /**
   * One or more values.
   * @maxItems 5
   */
  source?: ListOrdersSourceItem[];
  /** Completed, cancelled or rejected. */
  is_closed?: boolean;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  device?: number[];
  /**
   * The machine’s model.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * Assigned to this member of staff.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  server?: number[];
  /** Assigned to nobody. */
  unassigned?: boolean;
  /** Linked to a customer. */
  has_customer?: boolean;
  /** Open, and past a deadline. */
  is_overdue?: boolean;
  /** Waiting for the customer. */
  waiting_on_customer?: boolean;
  /** The customer has written, and has had no answer. */
  needs_reply?: boolean;
  /** Has had a first response. */
  responded?: boolean;
  /** Completed, with its time measured. */
  resolved?: boolean;
  /** Completed within its target or, when false, after it. */
  on_time?: boolean;
  /** Rated by the customer. */
  rated?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, order_number, company_name, visit_at, due_at, priority, status. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListOrdersStatusItem = typeof ListOrdersStatusItem[keyof typeof ListOrdersStatusItem];


export const ListOrdersStatusItem = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type ListOrdersPriorityItem = typeof ListOrdersPriorityItem[keyof typeof ListOrdersPriorityItem];


export const ListOrdersPriorityItem = {
  high: 'high',
  medium: 'medium',
  low: 'low',
} as const;

export type ListOrdersCategoryItem = typeof ListOrdersCategoryItem[keyof typeof ListOrdersCategoryItem];


export const ListOrdersCategoryItem = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export type ListOrdersSourceItem = typeof ListOrdersSourceItem[keyof typeof ListOrdersSourceItem];


export const ListOrdersSourceItem = {
  staff: 'staff',
  portal: 'portal',
  label: 'label',
  website: 'website',
  import: 'import',
} as const;

export type GetDashboardParams = {
  /** The first day on which the orders were opened. Such as `2026-03-01`. */
  from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  to?: string;
};

export type ListDeletedOrdersParams = {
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
  status?: ListDeletedOrdersStatusItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  priority?: ListDeletedOrdersPriorityItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  category?: ListDeletedOrdersCategoryItem[];
  /**
   * One or more values.
   * @maxItems 5
   */
  source?: ListDeletedOrdersSourceItem[];
  /** Completed, cancelled or rejected. */
  is_closed?: boolean;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  device?: number[];
  /**
   * The machine’s model.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * Assigned to this member of staff.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  server?: number[];
  /** Assigned to nobody. */
  unassigned?: boolean;
  /** Linked to a customer. */
  has_customer?: boolean;
  /** Open, and past a deadline. */
  is_overdue?: boolean;
  /** Waiting for the customer. */
  waiting_on_customer?: boolean;
  /** The customer has written, and has had no answer. */
  needs_reply?: boolean;
  /** Has had a first response. */
  responded?: boolean;
  /** Completed, with its time measured. */
  resolved?: boolean;
  /** Completed within its target or, when false, after it. */
  on_time?: boolean;
  /** Rated by the customer. */
  rated?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, order_number, company_name, visit_at, due_at, priority, status. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListDeletedOrdersStatusItem = typeof ListDeletedOrdersStatusItem[keyof typeof ListDeletedOrdersStatusItem];


export const ListDeletedOrdersStatusItem = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type ListDeletedOrdersPriorityItem = typeof ListDeletedOrdersPriorityItem[keyof typeof ListDeletedOrdersPriorityItem];


export const ListDeletedOrdersPriorityItem = {
  high: 'high',
  medium: 'medium',
  low: 'low',
} as const;

export type ListDeletedOrdersCategoryItem = typeof ListDeletedOrdersCategoryItem[keyof typeof ListDeletedOrdersCategoryItem];


export const ListDeletedOrdersCategoryItem = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export type ListDeletedOrdersSourceItem = typeof ListDeletedOrdersSourceItem[keyof typeof ListDeletedOrdersSourceItem];


export const ListDeletedOrdersSourceItem = {
  staff: 'staff',
  portal: 'portal',
  label: 'label',
  website: 'website',
  import: 'import',
} as const;

export type ExportOrdersParams = {
  /** By default `xlsx`. */
  format?: ExportOrdersFormat;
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
  status?: ExportOrdersStatusItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  priority?: ExportOrdersPriorityItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  category?: ExportOrdersCategoryItem[];
  /**
   * One or more values.
   * @maxItems 5
   */
  source?: ExportOrdersSourceItem[];
  /** Completed, cancelled or rejected. */
  is_closed?: boolean;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  device?: number[];
  /**
   * The machine’s model.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * Assigned to this member of staff.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  server?: number[];
  /** Assigned to nobody. */
  unassigned?: boolean;
  /** Linked to a customer. */
  has_customer?: boolean;
  /** Open, and past a deadline. */
  is_overdue?: boolean;
  /** Waiting for the customer. */
  waiting_on_customer?: boolean;
  /** The customer has written, and has had no answer. */
  needs_reply?: boolean;
  /** Has had a first response. */
  responded?: boolean;
  /** Completed, with its time measured. */
  resolved?: boolean;
  /** Completed within its target or, when false, after it. */
  on_time?: boolean;
  /** Rated by the customer. */
  rated?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, order_number, company_name, visit_at, due_at, priority, status. */
  sort?: string;
};

export type ExportOrdersFormat = typeof ExportOrdersFormat[keyof typeof ExportOrdersFormat];


export const ExportOrdersFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportOrdersStatusItem = typeof ExportOrdersStatusItem[keyof typeof ExportOrdersStatusItem];


export const ExportOrdersStatusItem = {
  pending: 'pending',
  processing: 'processing',
  completed: 'completed',
  cancelled: 'cancelled',
  rejected: 'rejected',
} as const;

export type ExportOrdersPriorityItem = typeof ExportOrdersPriorityItem[keyof typeof ExportOrdersPriorityItem];


export const ExportOrdersPriorityItem = {
  high: 'high',
  medium: 'medium',
  low: 'low',
} as const;

export type ExportOrdersCategoryItem = typeof ExportOrdersCategoryItem[keyof typeof ExportOrdersCategoryItem];


export const ExportOrdersCategoryItem = {
  hardware: 'hardware',
  software: 'software',
  other: 'other',
} as const;

export type ExportOrdersSourceItem = typeof ExportOrdersSourceItem[keyof typeof ExportOrdersSourceItem];


export const ExportOrdersSourceItem = {
  staff: 'staff',
  portal: 'portal',
  label: 'label',
  website: 'website',
  import: 'import',
} as const;

export type GetOrderTemplateParams = {
  /** By default `xlsx`. */
  format?: GetOrderTemplateFormat;
};

export type GetOrderTemplateFormat = typeof GetOrderTemplateFormat[keyof typeof GetOrderTemplateFormat];


export const GetOrderTemplateFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListOrderActivitiesParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 7
   */
  type?: ListOrderActivitiesTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListOrderActivitiesTypeItem = typeof ListOrderActivitiesTypeItem[keyof typeof ListOrderActivitiesTypeItem];


export const ListOrderActivitiesTypeItem = {
  field_update: 'field_update',
  assignment: 'assignment',
  status_update: 'status_update',
  report: 'report',
  logistics: 'logistics',
  service_log: 'service_log',
  other: 'other',
} as const;

export type ListOrderLogisticsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 2
   */
  type?: ListOrderLogisticsTypeItem[];
  /**
   * One or more values.
   * @maxItems 9
   */
  company?: ListOrderLogisticsCompanyItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListOrderLogisticsTypeItem = typeof ListOrderLogisticsTypeItem[keyof typeof ListOrderLogisticsTypeItem];


export const ListOrderLogisticsTypeItem = {
  outbound: 'outbound',
  inbound: 'inbound',
} as const;

export type ListOrderLogisticsCompanyItem = typeof ListOrderLogisticsCompanyItem[keyof typeof ListOrderLogisticsCompanyItem];


export const ListOrderLogisticsCompanyItem = {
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

export type ListOrderReportsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 4
   */
  problem_category?: ListOrderReportsProblemCategoryItem[];
  /**
   * One or more values.
   * @maxItems 3
   */
  resolution_status?: ListOrderReportsResolutionStatusItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListOrderReportsProblemCategoryItem = typeof ListOrderReportsProblemCategoryItem[keyof typeof ListOrderReportsProblemCategoryItem];


export const ListOrderReportsProblemCategoryItem = {
  HARDWARE: 'HARDWARE',
  SOFTWARE: 'SOFTWARE',
  OPERATION: 'OPERATION',
  OTHER: 'OTHER',
} as const;

export type ListOrderReportsResolutionStatusItem = typeof ListOrderReportsResolutionStatusItem[keyof typeof ListOrderReportsResolutionStatusItem];


export const ListOrderReportsResolutionStatusItem = {
  RESOLVED: 'RESOLVED',
  REJECTED: 'REJECTED',
  PENDING: 'PENDING',
} as const;

export type ListOrderServiceLogsParams = {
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 8
   */
  type?: ListOrderServiceLogsTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, service_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListOrderServiceLogsTypeItem = typeof ListOrderServiceLogsTypeItem[keyof typeof ListOrderServiceLogsTypeItem];


export const ListOrderServiceLogsTypeItem = {
  phone_call: 'phone_call',
  email: 'email',
  chat: 'chat',
  onsite_service: 'onsite_service',
  remote_assistance: 'remote_assistance',
  information_request: 'information_request',
  internal_note: 'internal_note',
  other: 'other',
} as const;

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
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListAuditEntriesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * Who did it.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  user?: number[];
  /**
   * One or more values.
   * @maxItems 18
   */
  action?: ListAuditEntriesActionItem[];
  /**
   * One or more values.
   * @maxItems 26
   */
  resource?: ListAuditEntriesResourceItem[];
  /**
   * With `resource`, one record’s history.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  record_id?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListAuditEntriesActionItem = typeof ListAuditEntriesActionItem[keyof typeof ListAuditEntriesActionItem];


export const ListAuditEntriesActionItem = {
  create: 'create',
  update: 'update',
  delete: 'delete',
  import: 'import',
  export: 'export',
  login: 'login',
  logout: 'logout',
  reset_password: 'reset_password',
  two_step_on: 'two_step_on',
  two_step_off: 'two_step_off',
  new_recovery_codes: 'new_recovery_codes',
  unlock_code: 'unlock_code',
  revoke_label: 'revoke_label',
  view_secret: 'view_secret',
  view_private_link: 'view_private_link',
  reorder: 'reorder',
  test: 'test',
  retry: 'retry',
} as const;

export type ListAuditEntriesResourceItem = typeof ListAuditEntriesResourceItem[keyof typeof ListAuditEntriesResourceItem];


export const ListAuditEntriesResourceItem = {
  'aftersales-orders': 'aftersales-orders',
  'aftersales-order-activities': 'aftersales-order-activities',
  'aftersales-order-logistics': 'aftersales-order-logistics',
  'aftersales-order-reports': 'aftersales-order-reports',
  'aftersales-order-service-logs': 'aftersales-order-service-logs',
  'aftersales-order-parts': 'aftersales-order-parts',
  'aftersales-order-messages': 'aftersales-order-messages',
  'aftersales-order-attachments': 'aftersales-order-attachments',
  'saved-replies': 'saved-replies',
  calendar: 'calendar',
  customers: 'customers',
  devices: 'devices',
  'product-orders': 'product-orders',
  'product-software': 'product-software',
  'product-displays': 'product-displays',
  'product-thumbnails': 'product-thumbnails',
  'product-previews': 'product-previews',
  'product-files': 'product-files',
  'contact-requests': 'contact-requests',
  'site-pages': 'site-pages',
  'site-settings': 'site-settings',
  'notice-channels': 'notice-channels',
  users: 'users',
  roles: 'roles',
  'api-tokens': 'api-tokens',
  'audit-log': 'audit-log',
} as const;

export type ExportAuditLogParams = {
  /** By default `xlsx`. */
  format?: ExportAuditLogFormat;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * Who did it.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  user?: number[];
  /**
   * One or more values.
   * @maxItems 18
   */
  action?: ExportAuditLogActionItem[];
  /**
   * One or more values.
   * @maxItems 26
   */
  resource?: ExportAuditLogResourceItem[];
  /**
   * With `resource`, one record’s history.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  record_id?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportAuditLogFormat = typeof ExportAuditLogFormat[keyof typeof ExportAuditLogFormat];


export const ExportAuditLogFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportAuditLogActionItem = typeof ExportAuditLogActionItem[keyof typeof ExportAuditLogActionItem];


export const ExportAuditLogActionItem = {
  create: 'create',
  update: 'update',
  delete: 'delete',
  import: 'import',
  export: 'export',
  login: 'login',
  logout: 'logout',
  reset_password: 'reset_password',
  two_step_on: 'two_step_on',
  two_step_off: 'two_step_off',
  new_recovery_codes: 'new_recovery_codes',
  unlock_code: 'unlock_code',
  revoke_label: 'revoke_label',
  view_secret: 'view_secret',
  view_private_link: 'view_private_link',
  reorder: 'reorder',
  test: 'test',
  retry: 'retry',
} as const;

export type ExportAuditLogResourceItem = typeof ExportAuditLogResourceItem[keyof typeof ExportAuditLogResourceItem];


export const ExportAuditLogResourceItem = {
  'aftersales-orders': 'aftersales-orders',
  'aftersales-order-activities': 'aftersales-order-activities',
  'aftersales-order-logistics': 'aftersales-order-logistics',
  'aftersales-order-reports': 'aftersales-order-reports',
  'aftersales-order-service-logs': 'aftersales-order-service-logs',
  'aftersales-order-parts': 'aftersales-order-parts',
  'aftersales-order-messages': 'aftersales-order-messages',
  'aftersales-order-attachments': 'aftersales-order-attachments',
  'saved-replies': 'saved-replies',
  calendar: 'calendar',
  customers: 'customers',
  devices: 'devices',
  'product-orders': 'product-orders',
  'product-software': 'product-software',
  'product-displays': 'product-displays',
  'product-thumbnails': 'product-thumbnails',
  'product-previews': 'product-previews',
  'product-files': 'product-files',
  'contact-requests': 'contact-requests',
  'site-pages': 'site-pages',
  'site-settings': 'site-settings',
  'notice-channels': 'notice-channels',
  users: 'users',
  roles: 'roles',
  'api-tokens': 'api-tokens',
  'audit-log': 'audit-log',
} as const;

export type ListSessionsParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, last_used_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListContactRequestsParams = {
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
   * One or more values.
   * @maxItems 2
   */
  desired_contact?: ListContactRequestsDesiredContactItem[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, company_name, product_name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListContactRequestsDesiredContactItem = typeof ListContactRequestsDesiredContactItem[keyof typeof ListContactRequestsDesiredContactItem];


export const ListContactRequestsDesiredContactItem = {
  phone: 'phone',
  email: 'email',
} as const;

export type ExportContactRequestsParams = {
  /** By default `xlsx`. */
  format?: ExportContactRequestsFormat;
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
   * One or more values.
   * @maxItems 2
   */
  desired_contact?: ExportContactRequestsDesiredContactItem[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, company_name, product_name. */
  sort?: string;
};

export type ExportContactRequestsFormat = typeof ExportContactRequestsFormat[keyof typeof ExportContactRequestsFormat];


export const ExportContactRequestsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportContactRequestsDesiredContactItem = typeof ExportContactRequestsDesiredContactItem[keyof typeof ExportContactRequestsDesiredContactItem];


export const ExportContactRequestsDesiredContactItem = {
  phone: 'phone',
  email: 'email',
} as const;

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
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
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
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportCustomersParams = {
  /** By default `xlsx`. */
  format?: ExportCustomersFormat;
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
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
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
};

export type ExportCustomersFormat = typeof ExportCustomersFormat[keyof typeof ExportCustomersFormat];


export const ExportCustomersFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type GetCustomerTemplateParams = {
  /** By default `xlsx`. */
  format?: GetCustomerTemplateFormat;
};

export type GetCustomerTemplateFormat = typeof GetCustomerTemplateFormat[keyof typeof GetCustomerTemplateFormat];


export const GetCustomerTemplateFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListDeviceLabelsParams = {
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
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * The exact text.
   * @minLength 1
   * @maxLength 64
   */
  serial_number?: string;
  /** Heard from within 10 minutes. */
  online?: boolean;
  /** Active machines. */
  is_active?: boolean;
  /** One value. */
  state?: ListDeviceLabelsState;
  /** In or out of warranty today. A machine with no end of warranty is neither. */
  in_warranty?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  warranty_ends_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  warranty_ends_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  delivered_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  delivered_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, serial_number, name, delivered_on, warranty_ends_on, online, is_active, state, last_seen_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListDeviceLabelsState = typeof ListDeviceLabelsState[keyof typeof ListDeviceLabelsState];


export const ListDeviceLabelsState = {
  online: 'online',
  offline: 'offline',
  not_activated: 'not_activated',
  inactive: 'inactive',
} as const;

export type ListDevicesParams = {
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
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * The exact text.
   * @minLength 1
   * @maxLength 64
   */
  serial_number?: string;
  /** Heard from within 10 minutes. */
  online?: boolean;
  /** Active machines. */
  is_active?: boolean;
  /** One value. */
  state?: ListDevicesState;
  /** In or out of warranty today. A machine with no end of warranty is neither. */
  in_warranty?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  warranty_ends_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  warranty_ends_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  delivered_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  delivered_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, serial_number, name, delivered_on, warranty_ends_on, online, is_active, state, last_seen_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListDevicesState = typeof ListDevicesState[keyof typeof ListDevicesState];


export const ListDevicesState = {
  online: 'online',
  offline: 'offline',
  not_activated: 'not_activated',
  inactive: 'inactive',
} as const;

export type ExportDevicesParams = {
  /** By default `xlsx`. */
  format?: ExportDevicesFormat;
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
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  product?: number[];
  /**
   * The exact text.
   * @minLength 1
   * @maxLength 64
   */
  serial_number?: string;
  /** Heard from within 10 minutes. */
  online?: boolean;
  /** Active machines. */
  is_active?: boolean;
  /** One value. */
  state?: ExportDevicesState;
  /** In or out of warranty today. A machine with no end of warranty is neither. */
  in_warranty?: boolean;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  warranty_ends_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  warranty_ends_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  delivered_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  delivered_to?: string;
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, serial_number, name, delivered_on, warranty_ends_on, online, is_active, state, last_seen_at. */
  sort?: string;
};

export type ExportDevicesFormat = typeof ExportDevicesFormat[keyof typeof ExportDevicesFormat];


export const ExportDevicesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportDevicesState = typeof ExportDevicesState[keyof typeof ExportDevicesState];


export const ExportDevicesState = {
  online: 'online',
  offline: 'offline',
  not_activated: 'not_activated',
  inactive: 'inactive',
} as const;

export type GetDeviceTemplateParams = {
  /** By default `xlsx`. */
  format?: GetDeviceTemplateFormat;
};

export type GetDeviceTemplateFormat = typeof GetDeviceTemplateFormat[keyof typeof GetDeviceTemplateFormat];


export const GetDeviceTemplateFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type GetMediaParams = {
  /**
   * For a picture: a width, or a `WxH` box to fit. The reply is WebP, never enlarged, at the next of these widths: 160, 320, 480, 640, 960, 1280, 1920. Such as `640`.
   * @maxLength 13
   * @pattern ^[1-9]\d{0,5}(x[1-9]\d{0,5})?$
   */
  size?: string;
  /**
   * Part of a signed link.
   * @maxLength 100
   */
  token?: string;
};

export type ListChannelsParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * One or more values.
   * @maxItems 6
   */
  kind?: ListChannelsKindItem[];
  /** Those that are on. */
  is_active?: boolean;
  /** Those whose last attempt failed. */
  has_problem?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, kind. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListChannelsKindItem = typeof ListChannelsKindItem[keyof typeof ListChannelsKindItem];


export const ListChannelsKindItem = {
  wecom: 'wecom',
  dingtalk: 'dingtalk',
  feishu: 'feishu',
  email: 'email',
  wechat: 'wechat',
  webhook: 'webhook',
} as const;

export type ExportChannelsParams = {
  /** By default `xlsx`. */
  format?: ExportChannelsFormat;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /**
   * One or more values.
   * @maxItems 6
   */
  kind?: ExportChannelsKindItem[];
  /** Those that are on. */
  is_active?: boolean;
  /** Those whose last attempt failed. */
  has_problem?: boolean;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, kind. */
  sort?: string;
};

export type ExportChannelsFormat = typeof ExportChannelsFormat[keyof typeof ExportChannelsFormat];


export const ExportChannelsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportChannelsKindItem = typeof ExportChannelsKindItem[keyof typeof ExportChannelsKindItem];


export const ExportChannelsKindItem = {
  wecom: 'wecom',
  dingtalk: 'dingtalk',
  feishu: 'feishu',
  email: 'email',
  wechat: 'wechat',
  webhook: 'webhook',
} as const;

export type ListDeliveriesParams = {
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
  channel?: number[];
  /**
   * One or more values.
   * @maxItems 3
   */
  status?: ListDeliveriesStatusItem[];
  /**
   * One or more values.
   * @maxItems 11
   */
  event?: ListDeliveriesEventItem[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListDeliveriesStatusItem = typeof ListDeliveriesStatusItem[keyof typeof ListDeliveriesStatusItem];


export const ListDeliveriesStatusItem = {
  pending: 'pending',
  sent: 'sent',
  failed: 'failed',
} as const;

export type ListDeliveriesEventItem = typeof ListDeliveriesEventItem[keyof typeof ListDeliveriesEventItem];


export const ListDeliveriesEventItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export type ExportDeliveriesParams = {
  /** By default `xlsx`. */
  format?: ExportDeliveriesFormat;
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
  channel?: number[];
  /**
   * One or more values.
   * @maxItems 3
   */
  status?: ExportDeliveriesStatusItem[];
  /**
   * One or more values.
   * @maxItems 11
   */
  event?: ExportDeliveriesEventItem[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type ExportDeliveriesFormat = typeof ExportDeliveriesFormat[keyof typeof ExportDeliveriesFormat];


export const ExportDeliveriesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportDeliveriesStatusItem = typeof ExportDeliveriesStatusItem[keyof typeof ExportDeliveriesStatusItem];


export const ExportDeliveriesStatusItem = {
  pending: 'pending',
  sent: 'sent',
  failed: 'failed',
} as const;

export type ExportDeliveriesEventItem = typeof ExportDeliveriesEventItem[keyof typeof ExportDeliveriesEventItem];


export const ExportDeliveriesEventItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export type ListNoticesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Those that you have read. */
  is_read?: boolean;
  /**
   * One or more values.
   * @maxItems 11
   */
  event?: ListNoticesEventItem[];
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["id","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListNoticesEventItem = typeof ListNoticesEventItem[keyof typeof ListNoticesEventItem];


export const ListNoticesEventItem = {
  ordersubmitted: 'order.submitted',
  ordercreated: 'order.created',
  orderstatus_changed: 'order.status_changed',
  orderassignees_changed: 'order.assignees_changed',
  orderlogistics_added: 'order.logistics_added',
  orderservice_logged: 'order.service_logged',
  ordercustomer_wrote: 'order.customer_wrote',
  orderstaff_replied: 'order.staff_replied',
  orderdue_soon: 'order.due_soon',
  contact_requestcreated: 'contact_request.created',
  channeltested: 'channel.tested',
} as const;

export type GetActivityPageParams = {
  /**
   * From 1.
   * @minimum 1
   * @maximum 2147483647
   */
  page?: number;
  /**
   * By default, 20.
   * @minimum 1
   * @maximum 1000
   */
  page_size?: number;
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
  after_sales_order?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  operator?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * One or more values.
   * @maxItems 7
   */
  type?: GetActivityPageTypeItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
};

export type GetActivityPageTypeItem = typeof GetActivityPageTypeItem[keyof typeof GetActivityPageTypeItem];


export const GetActivityPageTypeItem = {
  field_update: 'field_update',
  assignment: 'assignment',
  status_update: 'status_update',
  report: 'report',
  logistics: 'logistics',
  service_log: 'service_log',
  other: 'other',
} as const;

export type ListProductsParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Published products. */
  is_active?: boolean;
  /**
   * A tag, in either language.
   * @minLength 1
   * @maxLength 50
   */
  tag?: string;
  /** Products with text that has no English form. */
  untranslated?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, price, position, is_active. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportProductsParams = {
  /** By default `xlsx`. */
  format?: ExportProductsFormat;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Published products. */
  is_active?: boolean;
  /**
   * A tag, in either language.
   * @minLength 1
   * @maxLength 50
   */
  tag?: string;
  /** Products with text that has no English form. */
  untranslated?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, price, position, is_active. */
  sort?: string;
};

export type ExportProductsFormat = typeof ExportProductsFormat[keyof typeof ExportProductsFormat];


export const ExportProductsFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListProductNamesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Published products. */
  is_active?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListProductFilesParams = {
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
  /** Published files. */
  is_active?: boolean;
  /** Files kept for the owners of their software. */
  customers_only?: boolean;
  /** Files with text that has no English form. */
  untranslated?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, version, size, is_active, updated_at, published_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportProductFilesParams = {
  /** By default `xlsx`. */
  format?: ExportProductFilesFormat;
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
  /** Published files. */
  is_active?: boolean;
  /** Files kept for the owners of their software. */
  customers_only?: boolean;
  /** Files with text that has no English form. */
  untranslated?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, version, size, is_active, updated_at, published_at. */
  sort?: string;
};

export type ExportProductFilesFormat = typeof ExportProductFilesFormat[keyof typeof ExportProductFilesFormat];


export const ExportProductFilesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListProductOrdersParams = {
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
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, customer, customer_name, software, software_name, quantity, reference. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportProductOrdersParams = {
  /** By default `xlsx`. */
  format?: ExportProductOrdersFormat;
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
  customer?: number[];
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  software?: number[];
  /** The first day, in the business time zone. Such as `2026-03-01`. */
  created_from?: string;
  /** The last day, included. Such as `2026-03-01`. */
  created_to?: string;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, customer, customer_name, software, software_name, quantity, reference. */
  sort?: string;
};

export type ExportProductOrdersFormat = typeof ExportProductOrdersFormat[keyof typeof ExportProductOrdersFormat];


export const ExportProductOrdersFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type GetProductOrderTemplateParams = {
  /** By default `xlsx`. */
  format?: GetProductOrderTemplateFormat;
};

export type GetProductOrderTemplateFormat = typeof GetProductOrderTemplateFormat[keyof typeof GetProductOrderTemplateFormat];


export const GetProductOrderTemplateFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListPreviewsParams = {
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
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, position. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListSoftwareParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active software. */
  is_active?: boolean;
  /**
   * One or more values.
   * @maxItems 4
   */
  encryption?: ListSoftwareEncryptionItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, version, encryption, is_active. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListSoftwareEncryptionItem = typeof ListSoftwareEncryptionItem[keyof typeof ListSoftwareEncryptionItem];


export const ListSoftwareEncryptionItem = {
  md5_no1: 'md5 no.1',
  md5_no2: 'md5 no.2',
  md5_no3: 'md5 no.3',
  aes_no1: 'aes no.1',
} as const;

export type ExportSoftwareParams = {
  /** By default `xlsx`. */
  format?: ExportSoftwareFormat;
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active software. */
  is_active?: boolean;
  /**
   * One or more values.
   * @maxItems 4
   */
  encryption?: ExportSoftwareEncryptionItem[];
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name, version, encryption, is_active. */
  sort?: string;
};

export type ExportSoftwareFormat = typeof ExportSoftwareFormat[keyof typeof ExportSoftwareFormat];


export const ExportSoftwareFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ExportSoftwareEncryptionItem = typeof ExportSoftwareEncryptionItem[keyof typeof ExportSoftwareEncryptionItem];


export const ExportSoftwareEncryptionItem = {
  md5_no1: 'md5 no.1',
  md5_no2: 'md5 no.2',
  md5_no3: 'md5 no.3',
  aes_no1: 'aes no.1',
} as const;

export type ListSoftwareNamesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** Active software. */
  is_active?: boolean;
  /**
   * Text to search for. Every word must occur.
   * @maxLength 100
   */
  q?: string;
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ListThumbnailsParams = {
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
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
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
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportRolesParams = {
  /** By default `xlsx`. */
  format?: ExportRolesFormat;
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
};

export type ExportRolesFormat = typeof ExportRolesFormat[keyof typeof ExportRolesFormat];


export const ExportRolesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type ListSavedRepliesParams = {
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
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, title. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportSavedRepliesParams = {
  /** By default `xlsx`. */
  format?: ExportSavedRepliesFormat;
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
  /** JSON; by default `["created_at","DESC"]`. Fields: id, created_at, title. */
  sort?: string;
};

export type ExportSavedRepliesFormat = typeof ExportSavedRepliesFormat[keyof typeof ExportSavedRepliesFormat];


export const ExportSavedRepliesFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

export type SearchEverythingParams = {
  /**
   * Chinese characters, pinyin or its initials, or part of a phone, serial or order number.
   * @minLength 1
   * @maxLength 100
   */
  q: string;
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

export type ListSitePagesParams = {
  /**
   * One or more ids.
   * @maxItems 1000
   * @items.minimum 1
   * @items.maximum 2147483647
   */
  id?: number[];
  /** The same filters as one JSON object, such as `{"id":[1,2]}`. */
  filter?: string;
  /** JSON; by default `["id","ASC"]`. Fields: id, created_at, name. */
  sort?: string;
  /** JSON, such as `[0,24]`: both ends included, at most 1000 rows. Without it, every row. */
  range?: string;
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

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
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};

export type ExportUsersParams = {
  /** By default `xlsx`. */
  format?: ExportUsersFormat;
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
};

export type ExportUsersFormat = typeof ExportUsersFormat[keyof typeof ExportUsersFormat];


export const ExportUsersFormat = {
  xlsx: 'xlsx',
  csv: 'csv',
} as const;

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
  /** With `range`, false leaves the total out (`items 0-24/*`), which is quicker on a long list. */
  total?: boolean;
};


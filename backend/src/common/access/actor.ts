import { DEFAULT_LOCALE, type Locale, type Permission } from '@app/contract';
import { AppError } from '../errors';

export interface StaffIdentity {
  kind: 'staff';
  id: number;
  username: string;
  isSuperuser: boolean;
  /** From their roles. Ask `can`, which also knows that a superuser holds everything. */
  permissions: readonly Permission[];
  sessionId: number;
}

export interface CustomerIdentity {
  kind: 'customer';
  id: number;
  sessionId: number;
  viaWechat: boolean;
}

export interface DeviceIdentity {
  kind: 'device';
  id: number;
}

export interface Identities {
  staff: StaffIdentity;
  customer: CustomerIdentity;
  device: DeviceIdentity;
}

/** What the request says besides who sent it. */
export interface CallContext {
  ip: string;
  locale: Locale;
  /** Dates the caller's transactions, for sample data that needs a past. No request sets it. */
  at?: Date;
  /** The `Idempotency-Key` header, and a description of the call that it came with. */
  idempotency?: { key: string; call: () => string };
}

export type StaffActor = StaffIdentity & CallContext;
export type CustomerActor = CustomerIdentity & CallContext;
export type DeviceActor = DeviceIdentity & CallContext;
export type VisitorActor = { kind: 'visitor' } & CallContext;
export type Actor =
  StaffActor | CustomerActor | DeviceActor | VisitorActor | ({ kind: 'system' } & CallContext);

/** Stands for background jobs and the command line. */
export const SYSTEM: Actor = { kind: 'system', ip: '', locale: DEFAULT_LOCALE };

export function can(
  staff: Pick<StaffIdentity, 'isSuperuser' | 'permissions'>,
  permission: Permission,
): boolean {
  return staff.isSuperuser || staff.permissions.includes(permission);
}

/** For a call that needs more than its route's permission, given what it asks for. */
export function requirePermission(staff: StaffIdentity, permission: Permission): void {
  if (!can(staff, permission)) throw new AppError('access.forbidden');
}

export {
  ACCESS_EXTENSION,
  CurrentActor,
  CustomerOnly,
  DeviceOnly,
  Public,
  Staff,
  StaffInRole,
  Superuser,
  type AccessRule,
} from './access.decorators';
export { AccessGuard } from './access.guard';
export {
  can,
  requirePermission,
  SYSTEM,
  type Actor,
  type CustomerActor,
  type CustomerIdentity,
  type DeviceActor,
  type DeviceIdentity,
  type StaffActor,
  type StaffIdentity,
  type VisitorActor,
} from './actor';
export { Credentials } from './credentials';
export { refuseForeignWrites } from './foreign-origin';

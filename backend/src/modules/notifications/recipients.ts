import { raw, sql, type Sql } from '../../common/records';
import { CAN_LOG_IN, permissionsOfUser } from '../users';

/** Whether user `u` can log in and holds the permission. */
export function mayRead(permission: Sql): Sql {
  return sql`${raw(CAN_LOG_IN)} AND (u.is_superuser OR ${permission} = ANY(${raw(permissionsOfUser)}))`;
}

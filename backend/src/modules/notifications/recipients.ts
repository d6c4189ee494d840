import type { Permission } from '@app/contract';
import { raw, sql, type Sql } from '../../common/records';
import { CAN_LOG_IN, permissionsOfUser } from '../users';

/** Whether user `u` can log in and holds the permission. */
export function mayRead(permission: Sql): Sql {
  return sql`${raw(CAN_LOG_IN)} AND (u.is_superuser OR ${permission} = ANY(${raw(permissionsOfUser)}))`;
}

/** A query of the ids of everyone who holds a permission. */
export function holdersOf(permission: Permission): Sql {
  return sql`SELECT u.id FROM users u WHERE ${mayRead(sql`${permission}`)}`;
}

import { wording, type Permission } from '@app/contract';
import { can, requirePermission, type StaffActor } from '../../../common/access';
import { AppError, invalid, problem } from '../../../common/errors';
import { raw, sql, type Tx } from '../../../common/records';
import type { User } from './user.entity';
import { CAN_LOG_IN } from './user.view';

const NO_SUCH_ROLE = wording('没有名为“{name}”的角色。', 'There is no role named “{name}”.');

/** Nobody grants more than they hold, or manages an account that holds more. Also checks that the roles exist. */
export async function assertWithinRights(
  tx: Tx,
  actor: StaffActor,
  { is_superuser = false, groups = [] }: Partial<Pick<User, 'is_superuser' | 'groups'>>,
): Promise<void> {
  // Shared locks keep a role from being renamed or deleted while it is being given.
  const roles = await tx.rows<{ name: string; permissions: Permission[] }>(
    sql`SELECT name, permissions FROM roles WHERE name = ANY(${groups}) FOR SHARE`,
  );
  const name = groups.find((group) => !roles.some((role) => role.name === group));
  if (name !== undefined) throw invalid({ groups: problem(NO_SUCH_ROLE, { name }) });
  const holdsAll = roles.every((role) => role.permissions.every((permission) => can(actor, permission)));
  if (!holdsAll || (is_superuser && !actor.isSuperuser)) throw new AppError('user.exceeds_own_rights');
}

/** Your own account is yours to change. Another's needs the permission, and may hold no more than you. */
export async function assertMayChange(tx: Tx, actor: StaffActor, user: User): Promise<void> {
  if (user.id === actor.id) return;
  requirePermission(actor, 'users.change_user');
  await assertWithinRights(tx, actor, user);
}

/** Call after a change. Changes take turns here, or two superusers could each remove the other. */
export async function assertSuperuserRemains(tx: Tx): Promise<void> {
  tx.takeTurn('last superuser');
  const remains = await tx.row(
    sql`SELECT FROM users u WHERE is_superuser AND password_hash IS NOT NULL AND ${raw(CAN_LOG_IN)}`,
  );
  if (!remains) throw new AppError('user.last_superuser');
}

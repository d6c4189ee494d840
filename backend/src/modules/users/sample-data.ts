import type { INestApplicationContext } from '@nestjs/common';
import type { StaffActor } from '../../common/access';
import { UsersService } from './users/users.service';

export const SAMPLE_STAFF = [
  { username: 'manager', full_name: '周敏', role: 'service_manager' },
  { username: 'engineer', full_name: '陈志强', role: 'engineer' },
  { username: 'engineer2', full_name: '刘洋', role: 'engineer' },
  { username: 'engineer3', full_name: '黄建华', role: 'engineer' },
  { username: 'sales', full_name: '林晓雯', role: 'sales' },
  { username: 'editor', full_name: '许静', role: 'editor' },
  { username: 'viewer', full_name: '郑国栋', role: 'viewer' },
];

export async function seedStaff(
  app: INestApplicationContext,
  admin: StaffActor,
  password: string,
): Promise<void> {
  for (const { username, full_name, role } of SAMPLE_STAFF) {
    await app
      .get(UsersService)
      .create(admin, { username, full_name, password, email: `${username}@example.com`, groups: [role] });
  }
}

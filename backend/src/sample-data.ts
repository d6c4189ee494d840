import { DEFAULT_LOCALE } from '@app/contract';
import type { INestApplicationContext } from '@nestjs/common';
import type { StaffActor } from './common/access';
import { Database, sql } from './common/records';
import { seedOrders } from './modules/aftersales/sample-data';
import { seedContactRequests } from './modules/contacts/sample-data';
import { SAMPLE_CUSTOMER, seedCustomers } from './modules/customers/sample-data';
import { seedDevices } from './modules/devices/sample-data';
import { seedNotices } from './modules/notifications/sample-data';
import { seedCatalogue } from './modules/products/sample-data';
import { seedSite } from './modules/site/sample-data';
import { SAMPLE_STAFF, seedStaff } from './modules/users/sample-data';

/** Who can log in to the demo, besides `admin`. */
export const SAMPLE_LOGINS = { staff: SAMPLE_STAFF, customer: SAMPLE_CUSTOMER };

/** Fills an installation that has only its first superuser. Every member of staff gets the given password. */
export async function seedSampleData(app: INestApplicationContext, password: string): Promise<void> {
  const admin: StaffActor = {
    kind: 'staff',
    id: await app.get(Database).value<number>(sql`SELECT min(id) FROM users`),
    username: 'admin',
    isSuperuser: true,
    permissions: [],
    sessionId: 0,
    ip: '',
    locale: DEFAULT_LOCALE,
  };
  await seedStaff(app, admin, password);
  for (const seed of [
    seedCustomers,
    seedCatalogue,
    seedSite,
    seedDevices,
    seedContactRequests,
    seedOrders,
    seedNotices,
  ])
    await seed(app, admin);
}

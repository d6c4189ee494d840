import type { Seeder } from '../../common/samples';

export const seedOrders: Seeder = () => Promise.resolve();

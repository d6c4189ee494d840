import type { Seeder } from '../../common/samples';

export const seedSite: Seeder = () => Promise.resolve();

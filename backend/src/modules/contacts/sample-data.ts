import type { Seeder } from '../../common/samples';

export const seedContactRequests: Seeder = () => Promise.resolve();

import type { Seeder } from '../../common/samples';

export const seedCatalogue: Seeder = () => Promise.resolve();

import type { Seeder } from '../../common/samples';

export const seedDevices: Seeder = () => Promise.resolve();

import type { Area } from '../../lib/area';

export const catalogue: Area = {};

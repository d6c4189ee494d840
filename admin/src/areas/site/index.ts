import type { Area } from '../../lib/area';

export const site: Area = {};

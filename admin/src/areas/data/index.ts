import type { Area } from '../../lib/area';

export const data: Area = {};

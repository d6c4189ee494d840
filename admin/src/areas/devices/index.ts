import type { Area } from '../../lib/area';

export const devices: Area = {};

import type { Area } from '../../lib/area';

export const notices: Area = {};

import type { Area } from '../lib/area';
import { catalogue } from './catalogue';
import { data } from './data';
import { devices } from './devices';
import { notices } from './notices';
import { site } from './site';

/** Menu entries and slot contributions appear in this order. */
export const areas: Area[] = [devices, catalogue, site, data, notices];

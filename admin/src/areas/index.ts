import type { Area } from '../lib/area';
import { customers } from '../resources/customers';
import { profile } from '../resources/profile';
import { staff } from '../resources/staff';
import { catalogue } from './catalogue';
import { data } from './data';
import { devices } from './devices';
import { notices } from './notices';
import { site } from './site';

/** Menu entries and slot contributions appear in this order. */
export const areas: Area[] = [customers, devices, catalogue, site, staff, profile, data, notices];

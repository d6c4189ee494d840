import type { Area } from '../lib/area';
import { activities } from '../resources/activities';
import { calendar } from '../resources/calendar';
import { orders } from '../resources/orders';
import { savedReplies } from '../resources/saved-replies';
import { customers } from '../resources/customers';
import { profile } from '../resources/profile';
import { staff } from '../resources/staff';
import { catalogue } from './catalogue';
import { data } from './data';
import { devices } from './devices';
import { notices } from './notices';
import { site } from './site';

/** Menu entries and slot contributions appear in this order. */
export const areas: Area[] = [
  orders,
  activities,
  savedReplies,
  customers,
  devices,
  catalogue,
  site,
  staff,
  calendar,
  profile,
  data,
  notices,
];

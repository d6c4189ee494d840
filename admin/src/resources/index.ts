import type { Area } from '../lib/area';
import { activities } from './activities';
import { calendar } from './calendar';
import { orders } from './orders';
import { savedReplies } from './saved-replies';
import { customers } from './customers';
import { profile } from './profile';
import { staff } from './staff';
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

import type { NoticeEvent, NotificationPreference, Permission, Wording } from '@app/contract';
import type { Sql } from '../../common/records';

export interface Words {
  title: Wording;
  body: Wording;
}

/** The values of a WeChat template, but for its time, and the page of the site that it opens. */
export interface CustomerMessage {
  reference: string;
  status: Wording;
  summary: Wording;
  path: string;
}

/** Something that has happened, and who should hear of it. */
export interface Notice extends Words {
  event: NoticeEvent;
  /** What staff must hold to read it. */
  permission: Permission;
  /** The admin's page that it is about, which also names its subject for `withdraw`. */
  link: string;
  /** Users' ids, or a query of them such as `holdersOf`. It goes to their inboxes, and by email. */
  to: number[] | Sql;
  /** Leaves out those who have switched this off. */
  preference?: NotificationPreference;
  /** A webhook's `data`. Webhooks and group robots get only a notice that has one, so give it once for each event. */
  payload?: object;
  customer?: { id: number; message: CustomerMessage };
}

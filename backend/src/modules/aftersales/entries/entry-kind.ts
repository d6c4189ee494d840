import type { ActivityType, Wording } from '@app/contract';
import type { Type } from '@nestjs/common';
import type { View } from '../../../common/listing';
import type { Tx } from '../../../common/records';
import type { FieldLabels } from '../activities/describe-changes';
import type { OrderEntry } from './entry.entity';

/** What sets one kind of work record apart. `Entries` does the rest. */
export interface EntryKind<Entry extends OrderEntry, Dto> {
  entity: Type<Entry>;
  view: View<Dto>;
  activity: ActivityType;
  /** What one is called, as in "Added a parcel". */
  noun: Wording;
  /** One entry in a line or two, for its activity. */
  summary: (entry: Entry) => Wording;
  fields: FieldLabels;
  /** Refuses an entry whose fields do not fit together. */
  check?: (entry: Entry) => void;
  /** Refuses to change or delete an entry that has become final. A deletion has no `next`. The order is locked. */
  assertOpen?: (tx: Tx, entry: Entry, next?: Entry) => Promise<void>;
}

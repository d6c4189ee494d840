import type { Sender } from '@app/contract';
import { Column } from 'typeorm';
import { OrderEntry } from './entry.entity';

/** An entry that either side can add. What staff add is internal unless they choose otherwise. */
export abstract class SharedEntry extends OrderEntry {
  @Column('text')
  sender: Sender = 'staff';

  @Column('boolean')
  is_public: boolean = false;
}

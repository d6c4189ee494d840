import { PART_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, SearchColumn } from '../../../common/records';
import { OrderEntry } from '../entries/entry.entity';

/** A part that was replaced. */
@Entity('order_parts')
@Described<Part>({
  resource: 'aftersales-order-parts',
  search: (part) => ({ text: [part.name, part.old_serial, part.new_serial] }),
})
export class Part extends OrderEntry {
  @Column('varchar', { length: PART_LIMITS.name.max })
  name: string;

  @Column('varchar', { length: PART_LIMITS.old_serial.max })
  old_serial: string = '';

  @Column('varchar', { length: PART_LIMITS.new_serial.max })
  new_serial: string = '';

  @SearchColumn()
  search_text: string;
}

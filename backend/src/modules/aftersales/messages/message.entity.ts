import { Column, Entity } from 'typeorm';
import { Described } from '../../../common/records';
import { SharedEntry } from '../entries/shared-entry.entity';

@Entity('order_messages')
@Described({ resource: 'aftersales-order-messages' })
export class Message extends SharedEntry {
  @Column('text')
  body: string;
}

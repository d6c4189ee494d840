import { SAVED_REPLY_LIMITS } from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, RevisionedEntity, SearchColumn } from '../../../common/records';

@Entity('saved_replies')
@Described<SavedReply>({
  resource: 'saved-replies',
  search: (reply) => ({ names: [reply.title], text: [reply.body] }),
})
export class SavedReply extends RevisionedEntity {
  @Column('varchar', { length: SAVED_REPLY_LIMITS.title.max })
  title: string;

  @Column('text')
  body: string;

  @SearchColumn()
  search_text: string;
}

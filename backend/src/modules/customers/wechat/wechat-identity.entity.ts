import { Column, Entity } from 'typeorm';
import { RecordEntity } from '../../../common/records';

/** A WeChat user, as one of our apps knows them, bound to a customer. */
@Entity('wechat_identities')
export class WechatIdentity extends RecordEntity {
  @Column('integer')
  customer_id: number;

  @Column('text')
  app_id: string;

  @Column('text')
  open_id: string;

  /** Shared by apps of one Open Platform account. Not every login gives it. */
  @Column('text', { nullable: true })
  union_id: string | null = null;
}

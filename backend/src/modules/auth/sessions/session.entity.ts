import { Column, Entity } from 'typeorm';
import { InstantColumn, NOW, raw, RecordEntity, sql, type Sql } from '../../../common/records';

/** A login of a member of staff or a customer, or an API token. */
@Entity('sessions')
export class Session extends RecordEntity {
  @Column('text')
  token_hash: string;

  @Column('integer', { nullable: true })
  user_id: number | null = null;

  @Column('integer', { nullable: true })
  customer_id: number | null = null;

  /** The holder's `session_epoch` when they proved who they are. */
  @Column('integer')
  epoch: number;

  @Column('text')
  kind: 'login' | 'wechat' | 'api_token';

  /** An API token's name, or a login's User-Agent. */
  @Column('text')
  name: string;

  /** Null for an API token, which no cookie may carry. */
  @Column('text', { nullable: true })
  csrf_secret: string | null = null;

  @Column('text')
  ip: string;

  @InstantColumn({ nullable: true })
  last_used_at: Date | null = null;

  @InstantColumn({ nullable: true })
  expires_at: Date | null = null;
}

/** Whether session `s` still counts, given the alias of its holder's table. */
export function isLive(holder: string): Sql {
  return sql`(s.expires_at IS NULL OR s.expires_at > ${NOW})
    AND (s.epoch = ${raw(holder)}.session_epoch OR s.id = ${raw(holder)}.spared_session_id)`;
}

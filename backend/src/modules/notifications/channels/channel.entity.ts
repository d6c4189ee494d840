import {
  CHANNEL_LIMITS,
  DEFAULT_LOCALE,
  USER_LIMITS,
  type ChannelKind,
  type Locale,
  type NoticeEvent,
  type SmtpSecurity,
  type TemplateValue,
  type Wording,
} from '@app/contract';
import { Column, Entity } from 'typeorm';
import { Described, InstantColumn, RevisionedEntity } from '../../../common/records';

@Entity('notice_channels')
@Described<Channel>({
  resource: 'notice-channels',
  secret: ['url', 'secret'],
  unaudited: ['recent_sends', 'paused_until', 'problem'],
})
export class Channel extends RevisionedEntity {
  @Column('varchar', { length: CHANNEL_LIMITS.name.max })
  name: string;

  @Column('text')
  kind: ChannelKind;

  @Column('boolean')
  is_active: boolean = true;

  @Column('text', { array: true })
  events: NoticeEvent[];

  @Column('text')
  locale: Locale = DEFAULT_LOCALE;

  /** Encrypted, or empty. A robot's URL is its credential. */
  @Column('text')
  url: string = '';

  /** As much of the URL as may be shown. */
  @Column('text')
  url_origin: string = '';

  /** Encrypted, or empty: a signing secret, or the SMTP password. */
  @Column('text')
  secret: string = '';

  @Column('varchar', { length: CHANNEL_LIMITS.keyword.max })
  keyword: string = '';

  @Column('varchar', { length: CHANNEL_LIMITS.smtp_host.max })
  smtp_host: string = '';

  @Column('integer')
  smtp_port: number = 465;

  @Column('text')
  smtp_security: SmtpSecurity = 'tls';

  @Column('varchar', { length: CHANNEL_LIMITS.smtp_username.max })
  smtp_username: string = '';

  @Column('varchar', { length: USER_LIMITS.email.max })
  sender: string = '';

  @Column('varchar', { length: CHANNEL_LIMITS.template_id.max })
  template_id: string = '';

  @Column('jsonb')
  template_keys: Partial<Record<TemplateValue, string>> = {};

  /** As many as the service's rate limit counts, oldest first. */
  @Column({ type: 'timestamptz', precision: 3, array: true })
  recent_sends: Date[] = [];

  @InstantColumn({ nullable: true })
  paused_until: Date | null = null;

  /** Why the last attempt failed, until one succeeds. */
  @Column('jsonb', { nullable: true })
  problem: Wording | null = null;
}

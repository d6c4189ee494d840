import { Column } from 'typeorm';
import { RevisionedEntity } from './record.entity';

/** Someone who can log in. A session lives while it is of the present epoch, or is the one spared. */
export abstract class LoginHolder extends RevisionedEntity {
  @Column('integer')
  session_epoch: number = 1;

  @Column('integer', { nullable: true })
  spared_session_id: number | null = null;

  /** The changes that end every session, or all but one. A login that is under way ends with them. */
  withoutSessions(spared?: number): Pick<LoginHolder, 'session_epoch' | 'spared_session_id'> {
    return { session_epoch: this.session_epoch + 1, spared_session_id: spared ?? null };
  }
}

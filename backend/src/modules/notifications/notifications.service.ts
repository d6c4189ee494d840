import { clip, wording, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Jobs } from '../../common/jobs';
import { NOW, sql, type Sql, type Tx } from '../../common/records';
import { Config } from '../../config';
import { DELIVERIES } from './deliveries/delivery-queue';
import type { Notice } from './notice';
import { mayRead } from './recipients';

/** A notice points to a record. It is no copy of it. */
const MAX_BODY = 300;

function excerpt(text: Wording): Wording {
  const cut = (whole: string): string => {
    const start = clip(whole.slice(0, 2 * MAX_BODY + 1), MAX_BODY);
    return start === whole ? whole : `${start}…`;
  };
  return wording(cut(text['zh-hans']), cut(text.en));
}

/** How other modules announce what has happened. */
@Injectable()
export class Notifications {
  /** The rest of the statement that `send` begins. It reads the one row of `n`. */
  private readonly fanOut: Sql;

  constructor(jobs: Jobs, { wechat }: Config) {
    this.fanOut = sql`
      staff AS (
        SELECT u.id, u.email FROM n, users u
        WHERE u.id = ANY(n.user_ids) AND u.id <> n.author_id AND ${mayRead(sql`n.permission`)}
          AND (u.settings -> 'notification_preferences' ->> n.preference) IS DISTINCT FROM 'false'),
      inbox AS (
        INSERT INTO notices (created_at, user_id, event, permission, link, words)
        SELECT n.at, staff.id, n.event, n.permission, n.link, n.words FROM n, staff),
      delivery AS (
        INSERT INTO notice_deliveries (created_at, channel_id, recipient_id, event, permission, link, words, content)
        SELECT n.at, c.id, recipient.id, n.event, n.permission, n.link, n.words,
          CASE c.kind WHEN 'webhook' THEN n.payload WHEN 'wechat' THEN n.template END::json
        FROM n, notice_channels c, LATERAL (
          SELECT id FROM staff WHERE c.kind = 'email' AND email <> ''
          UNION ALL SELECT id FROM wechat_identities w
            WHERE c.kind = 'wechat' AND w.customer_id = n.customer_id AND w.app_id = ${wechat.oa?.appId}
          UNION ALL SELECT NULL WHERE c.kind NOT IN ('email', 'wechat') AND n.payload IS NOT NULL) recipient
        WHERE c.is_active AND n.event = ANY(c.events)
        RETURNING id, turn)
      ${jobs.enqueueEach(DELIVERIES, sql`SELECT to_jsonb(delivery) FROM delivery`)}`;
  }

  /**
   * Fills the inboxes, and queues a delivery for each channel that wants the event. It is one statement, which the
   * transaction does not wait for. The channels are read in it, so no process can act on an old list of them.
   */
  send(tx: Tx, { event, permission, preference, link, title, body, to, payload, customer }: Notice): void {
    const { actor } = tx;
    const told = actor.kind === 'customer' && actor.id === customer?.id ? undefined : customer;
    const template = told && { ...told.message, summary: excerpt(told.message.summary) };
    tx.send(sql`
      WITH n AS (
        SELECT ${NOW} AS at, ${event}::text AS event, ${permission}::text AS permission, ${preference}::text AS preference,
          ${link}::text AS link, ${JSON.stringify({ title, body: excerpt(body) })}::json AS words,
          ${Array.isArray(to) ? sql`${to}::integer[]` : sql`ARRAY(${to})`} AS user_ids,
          ${actor.kind === 'staff' ? actor.id : 0}::integer AS author_id, ${told?.id}::integer AS customer_id,
          ${JSON.stringify(payload)}::text AS payload, ${JSON.stringify(template)}::text AS template),
      ${this.fanOut}`);
  }

  /** Removes all that was said about a deleted record, from inboxes and from the delivery log. */
  withdraw(tx: Tx, link: string): void {
    tx.send(sql`DELETE FROM notices WHERE link = ${link}`);
    tx.send(sql`DELETE FROM notice_deliveries WHERE link = ${link}`);
  }
}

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

function staffToTell({ actor }: Tx, { to, permission, preference }: Notice): Sql {
  // The sub-select hides how many ids there are, so that PostgreSQL keeps one plan.
  const ids = Array.isArray(to) ? sql`(SELECT ${to}::integer[])::integer[]` : sql`ARRAY(${to})`;
  return sql`
    SELECT u.id, u.email FROM users u
    WHERE u.id = ANY(${ids}) AND u.id <> ${actor.kind === 'staff' ? actor.id : 0} AND ${mayRead(sql`${permission}`)}
      AND (u.settings -> 'notification_preferences' ->> ${preference ?? ''}::text) IS DISTINCT FROM 'false'`;
}

/** How other modules announce what has happened. */
@Injectable()
export class Notifications {
  constructor(
    private readonly jobs: Jobs,
    private readonly config: Config,
  ) {}

  /**
   * Fills the inboxes, and queues a delivery for each channel that wants the event. It is one statement, which the
   * transaction does not wait for. The channels are read in it, so no process can act on an old list of them.
   */
  send(tx: Tx, notice: Notice): void {
    const { event, permission, link, title, body, payload } = notice;
    const customer =
      tx.actor.kind === 'customer' && tx.actor.id === notice.customer?.id ? undefined : notice.customer;
    const words = JSON.stringify({ title, body: excerpt(body) });
    const template = customer && { ...customer.message, summary: excerpt(customer.message.summary) };
    tx.send(sql`
      WITH staff AS (${staffToTell(tx, notice)}),
      inbox AS (
        INSERT INTO notices (created_at, user_id, event, permission, link, words)
        SELECT ${NOW}, id, ${event}, ${permission}, ${link}, ${words} FROM staff),
      delivery AS (
        INSERT INTO notice_deliveries (created_at, channel_id, recipient_id, event, permission, link, words, content)
        SELECT ${NOW}, c.id, recipient.id, ${event}, ${permission}, ${link}, ${words},
          CASE c.kind WHEN 'webhook' THEN ${JSON.stringify(payload)}::json WHEN 'wechat' THEN ${JSON.stringify(template)}::json END
        FROM notice_channels c, LATERAL (
          SELECT id FROM staff WHERE c.kind = 'email' AND email <> ''
          UNION ALL SELECT id FROM wechat_identities
            WHERE c.kind = 'wechat' AND customer_id = ${customer?.id} AND app_id = ${this.config.wechat.oa?.appId}
          UNION ALL SELECT NULL WHERE c.kind NOT IN ('email', 'wechat') AND ${payload !== undefined}) recipient
        WHERE c.is_active AND ${event} = ANY(c.events)
        RETURNING id, turn)
      ${this.jobs.enqueueEach(DELIVERIES, sql`SELECT to_jsonb(delivery) FROM delivery`)}`);
  }

  /** Removes all that was said about a deleted record, from inboxes and from the delivery log. */
  withdraw(tx: Tx, link: string): void {
    tx.send(sql`DELETE FROM notices WHERE link = ${link}`);
    tx.send(sql`DELETE FROM notice_deliveries WHERE link = ${link}`);
  }
}

import { ACTIVITY_LIMITS, clip, type ActivityType, type Locale, type Wording } from '@app/contract';
import { NOW, sql, type Changes, type Tx } from '../../../common/records';

export interface NewActivity {
  type: ActivityType;
  subject: Wording;
  description?: Wording;
  /** The id of the logistics record, report or service log that it is about. */
  objectId?: number;
  changes?: Changes;
}

function rowOf(order: number, { type, subject, description, objectId, changes }: NewActivity): object {
  const subjectIn = (locale: Locale): string => clip(subject[locale], ACTIVITY_LIMITS.subject.max);
  const descriptionIn = (locale: Locale): string =>
    clip(description?.[locale] ?? '', ACTIVITY_LIMITS.description.max);
  return {
    after_sales_order: order,
    type,
    object_id: objectId,
    changes,
    subject: subjectIn('zh-hans'),
    subject_en: subjectIn('en'),
    description: descriptionIn('zh-hans'),
    description_en: descriptionIn('en'),
  };
}

/** Writes history. The operator did the work, and by default is the caller, who is recorded as well. */
export function logActivitiesOfMany(
  tx: Tx,
  activities: [order: number, NewActivity][],
  operatorId?: number | null,
): void {
  if (activities.length === 0) return;
  const callerId = tx.actor.kind === 'staff' ? tx.actor.id : null;
  const rows = JSON.stringify(activities.map(([order, activity]) => rowOf(order, activity)));
  tx.send(sql`
    INSERT INTO order_activities (created_at, revision, is_system, operator_id, recorded_by_id,
      after_sales_order, type, object_id, changes, subject, subject_en, description, description_en)
    SELECT ${NOW}, 1, true, ${operatorId ?? callerId}, ${callerId},
      after_sales_order, type, object_id, changes, subject, subject_en, description, description_en
    FROM json_populate_recordset(NULL::order_activities, ${rows})`);
}

export function logActivities(
  tx: Tx,
  orderId: number,
  activities: NewActivity[],
  operatorId?: number | null,
): void {
  logActivitiesOfMany(
    tx,
    activities.map((activity) => [orderId, activity]),
    operatorId,
  );
}

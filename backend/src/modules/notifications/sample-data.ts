import { Database, sql } from '../../common/records';
import type { Seeder } from '../../common/samples';

/** The other sample data has announced a year of work. Each inbox keeps its newest eight notices, three of them unread. */
export const seedNotices: Seeder = async (app) => {
  await app.get(Database).rows(sql`
    WITH old AS (DELETE FROM notices RETURNING *)
    INSERT INTO notices (created_at, user_id, event, permission, link, words, is_read)
    SELECT created_at, user_id, event, permission, link, words, place > 3
    FROM (SELECT *, row_number() OVER (PARTITION BY user_id ORDER BY created_at DESC, id DESC) AS place FROM old) ranked
    WHERE place <= 8 ORDER BY created_at, id`);
};

import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import { Reader, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql, type Sql } from '../../../common/records';
import type { NoticeDto, UnreadCountDto } from './notice.dto';
import { noticeList } from './notice.view';

/** A notice is hidden again from someone who has since lost the right to read it. */
function ownedBy({ id, isSuperuser, permissions }: StaffActor): Sql {
  return sql`n.user_id = ${id} AND (${isSuperuser} OR n.permission = ANY(${permissions}))`;
}

@Injectable()
export class InboxService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
  ) {}

  list(actor: StaffActor, query: ListQuery): Promise<Page<NoticeDto>> {
    return this.reader.list(noticeList, query, { where: ownedBy(actor) });
  }

  async count(actor: StaffActor): Promise<UnreadCountDto> {
    return {
      unread: await this.db.value(
        sql`SELECT count(*) FROM notices n WHERE ${ownedBy(actor)} AND NOT n.is_read`,
      ),
    };
  }

  async markRead(actor: StaffActor, id: number): Promise<UnreadCountDto> {
    const found = await this.db.row(
      sql`UPDATE notices n SET is_read = true WHERE n.id = ${id} AND ${ownedBy(actor)} RETURNING id`,
    );
    if (!found) throw new AppError('record.not_found');
    return this.count(actor);
  }

  async markAllRead(actor: StaffActor): Promise<UnreadCountDto> {
    await this.db.rows(sql`UPDATE notices n SET is_read = true WHERE ${ownedBy(actor)} AND NOT n.is_read`);
    return this.count(actor);
  }
}

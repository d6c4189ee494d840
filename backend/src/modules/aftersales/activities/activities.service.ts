import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader, Writer, type ListQuery } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import { Entries } from '../entries/entries.service';
import { lockEntry } from '../orders/order-lock';
import type {
  ActivityDto,
  ActivityPageDto,
  ActivityPageQuery,
  CreateActivityDto,
  UpdateActivityDto,
} from './activity.dto';
import { Activity } from './activity.entity';
import { activityList, activityView } from './activity.view';

const PAGE_SIZE = 20;

async function lockEditable(tx: Tx, actor: StaffActor, id: number): Promise<Activity> {
  const { entry: activity } = await lockEntry(tx, Activity, id);
  if (activity.is_system && !actor.isSuperuser) throw new AppError('activity.written_by_system');
  return activity;
}

@Injectable()
export class ActivitiesService {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly writer: Writer,
    private readonly entries: Entries,
  ) {}

  /** `url` is the one that was called, which the links to the neighbouring pages are made from. */
  async page(
    query: ListQuery,
    { page = 1, page_size = PAGE_SIZE }: ActivityPageQuery,
    url: URL,
  ): Promise<ActivityPageDto> {
    const slice = await this.reader.countedSlice(activityList, query, {
      offset: (page - 1) * page_size,
      limit: page_size,
    });
    if (page > 1 && slice.size === 0) throw new AppError('record.not_found');
    const linkTo = (number: number): string => {
      url.searchParams.set('page', String(number));
      if (number === 1) url.searchParams.delete('page');
      return url.href;
    };
    return {
      count: slice.total,
      next: page * page_size < slice.total ? linkTo(page + 1) : null,
      previous: page > 1 ? linkTo(page - 1) : null,
      results: slice.parse(),
    };
  }

  create(actor: StaffActor, { operator_id, ...fields }: CreateActivityDto): Promise<Json<ActivityDto>> {
    return this.entries.create(actor, { view: activityView }, fields.after_sales_order, (tx) =>
      tx.insert(Activity, { ...fields, operator_id: operator_id ?? actor.id, recorded_by_id: actor.id }),
    );
  }

  update(
    actor: StaffActor,
    id: number,
    { subject, description, ...fields }: UpdateActivityDto,
  ): Promise<Json<ActivityDto>> {
    return this.writer.change(actor, activityView, id, async (tx) => {
      const activity = await lockEditable(tx, actor, id);
      // Text sent back as it was read, in either language, is no change. New text replaces both.
      const isNew = (text: string | undefined, chinese: string, english: string): boolean =>
        text !== undefined && text !== chinese && (english === '' || text !== english);
      await tx.update(activity, {
        ...fields,
        ...(isNew(subject, activity.subject, activity.subject_en) && { subject, subject_en: '' }),
        ...(isNew(description, activity.description, activity.description_en) && {
          description,
          description_en: '',
        }),
      });
    });
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await lockEditable(tx, actor, id)));
  }
}

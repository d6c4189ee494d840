import { Injectable } from '@nestjs/common';
import { instanceToPlain } from 'class-transformer';
import { DateTime } from 'luxon';
import type { StaffActor } from '../../common/access';
import { Database, sql, type Statements, type Tx } from '../../common/records';
import { Config } from '../../config';
import { assertWorkable } from './calendar-rules';
import type { CalendarDto, TargetsDto, UpdateCalendarDto } from './calendar.dto';
import { WorkCalendar } from './calendar.entity';
import { OFFICIAL_DAYS } from './official-days';
import { WorkingTime } from './working-time';

/** What due times are worked out from. */
export interface Schedule {
  time: WorkingTime;
  targets: TargetsDto;
}

type Listener = (tx: Tx, schedule: Schedule) => Promise<void>;

@Injectable()
export class CalendarService {
  private known?: Schedule & { version: string };
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly db: Database,
    private readonly config: Config,
  ) {}

  /** Asks the database each time, since another process may have changed it, but gets a row only when one has. */
  async schedule(db: Statements): Promise<Schedule> {
    const { known } = this;
    const changed = await db.row<WorkCalendar & { version: string }>(
      sql`SELECT *, xmin::text AS version FROM work_calendar WHERE xmin::text <> ${known?.version ?? ''}`,
    );
    if (!changed) return known as Schedule;
    const time = new WorkingTime(
      { ...changed, days: [...OFFICIAL_DAYS, ...changed.days] },
      this.config.timeZone,
    );
    this.known = { time, targets: changed.targets, version: changed.version };
    return this.known;
  }

  /** The listener runs in the transaction that changes the calendar. */
  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  async get(): Promise<CalendarDto> {
    const calendar: Omit<WorkCalendar, never> = await this.db.manager.findOneByOrFail(WorkCalendar, {
      id: 1,
    });
    const { year, month } = DateTime.fromJSDate(this.db.now, { zone: this.config.timeZone });
    const known = [...OFFICIAL_DAYS, ...calendar.days];
    return {
      ...calendar,
      official_days: OFFICIAL_DAYS.filter(({ date }) => date >= String(year - 1)),
      missing_years: (month === 12 ? [year, year + 1] : [year]).filter(
        (each) => !known.some(({ date }) => date.startsWith(String(each))),
      ),
    };
  }

  async update(actor: StaffActor, fields: UpdateCalendarDto): Promise<CalendarDto> {
    assertWorkable(fields);
    await this.db.transaction(actor, async (tx) => {
      // Plain objects, so that they compare equal to the stored ones when nothing has changed.
      const changes = await tx.update(
        await tx.lock(WorkCalendar, 1),
        instanceToPlain(fields, { exposeUnsetFields: false }),
      );
      if (Object.keys(changes).length === 0) return;
      const schedule = await this.schedule(tx);
      for (const listener of this.listeners) await listener(tx, schedule);
    });
    return this.get();
  }
}

import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../common/access';
import { Returns } from '../../common/openapi';
import { CalendarDto, UpdateCalendarDto } from './calendar.dto';
import { CalendarService } from './calendar.service';

@ApiTags('calendar')
@Controller('calendar')
export class CalendarController {
  constructor(private readonly calendar: CalendarService) {}

  @Get()
  @Staff('calendar.view_calendar')
  @Returns('Read the working hours, holidays and due-time targets', CalendarDto)
  getCalendar(): Promise<CalendarDto> {
    return this.calendar.get();
  }

  @Put()
  @Staff('calendar.change_calendar')
  @Returns(
    'Change the working hours, holidays or targets',
    CalendarDto,
    'The due times of open orders move with it.',
  )
  updateCalendar(@CurrentActor() actor: StaffActor, @Body() body: UpdateCalendarDto): Promise<CalendarDto> {
    return this.calendar.update(actor, body);
  }
}

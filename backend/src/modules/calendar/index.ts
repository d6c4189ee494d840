export { CalendarModule } from './calendar.module';
export { CalendarService, type Schedule } from './calendar.service';

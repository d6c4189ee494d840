export { SpreadsheetsModule } from './spreadsheets.module';

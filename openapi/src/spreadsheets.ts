export const SPREADSHEET_ERRORS = {};

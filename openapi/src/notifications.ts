export const NOTIFICATION_ERRORS = {};

export const MEDIA_ERRORS = {};

export const DEVICE_ERRORS = {};

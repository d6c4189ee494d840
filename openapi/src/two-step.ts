export const TWO_STEP_ERRORS = {};

export const PRODUCT_ERRORS = {};

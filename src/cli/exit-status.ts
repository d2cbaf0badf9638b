/** Bad input, or a result that could not be written. */
export const FAILED = 1;
export const WRONG_USAGE = 2;

/** Two presses closer together than this many milliseconds count as one. */
export const DOUBLE_TAP = 600;

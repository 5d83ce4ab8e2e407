/** Scores closer than this are equal: in floating point, a mean of ten 0.7s is not 0.7. */
export const ROUNDING = 1e-9;

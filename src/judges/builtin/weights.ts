// Written by `npm run bench:judges:fit`, from the labelled rows that are not held back.

export const WEIGHTS = {
  constant: -2.21,
  length: -0.34,
  longestGap: 0.73,
  missingConcreteWords: 1.13,
  onlyInQuestion: 1.26,
  outsideClosestSentence: 0.64,
  newWordOrder: 0.95,
  uncitedNames: 0.45,
  uncitedNumbers: 0.38,
  addedNegation: 0.52,
};

/** How often people flagged an answer with a changed number, unit, name or negation. */
export const BROKEN_RULE_DOUBT = 0.93;

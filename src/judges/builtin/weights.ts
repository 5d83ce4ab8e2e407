// Written by `npm run bench:judges:fit`, from the labelled rows that are not held back.

export const WEIGHTS = {
  constant: -2.12,
  length: -0.38,
  longestGap: 0.73,
  missingConcreteWords: 1.08,
  missingShareOfNews: 0.05,
  onlyInQuestion: 1.26,
  outsideClosestSentence: 0.74,
  newWordOrder: 0.96,
  uncitedNames: 0.52,
  uncitedNumbers: 0.44,
  addedNegation: 0.6,
};

/** How often people flagged an answer with a changed number, unit, name or negation. */
export const BROKEN_RULE_DOUBT = 0.92;

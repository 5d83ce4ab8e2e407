// Written by `npm run bench:judges:fit`, from the labelled rows that are not held back.

export const WEIGHTS = {
  constant: -2.11,
  length: -0.37,
  longestGap: 0.7,
  missingConcreteWords: 1.15,
  onlyInQuestion: 1.27,
  outsideClosestSentence: 0.6,
  newWordOrder: 0.96,
  uncitedNames: 0.44,
  uncitedNumbers: 0.37,
  addedNegation: 0.52,
};

/** How often people flagged an answer with a changed number, unit, name or negation. */
export const BROKEN_RULE_DOUBT = 0.91;

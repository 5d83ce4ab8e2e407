export type LabelValue = string | number;

/** One person's label for one answer. */
export interface Label {
  id: string;
  /** The digest of the id, which a spreadsheet cannot mistake for a number or a date. */
  draw: string;
  rater: string;
  label: LabelValue;
  answerFingerprint?: string;
}

/** The lowest and the highest label. Fail and pass are 0 and 1. */
export type Scale = readonly [number, number];

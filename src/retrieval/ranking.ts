/** One thing that a case says is relevant, and what became of it. */
export interface LabelMatch {
  /** The id, the document's name or the quotation. */
  label: string;
  kind: "id" | "quotation";
  grade: number;
  /** Where it first came back, from 1. */
  rank?: number;
  /** All of its text is known to have come back, and not just some chunk of its document. */
  whole?: boolean;
  /** It came back under another id, and was known by the text that the corpus has for it. */
  byText?: boolean;
  /** Where another chunk of its document came back, if it did not itself. */
  siblingRank?: number;
  /** The corpus is known and does not hold it. It is then left out of the ranking metrics. */
  missingFromCorpus?: boolean;
}

/** A retrieved list, laid against a case's relevance labels. */
export interface Ranking {
  /** The grade that each result earns, best first: 0 if it is not relevant, or its label is already counted. */
  gains: number[];
  /** The ranks of the results that match a label, counted already or not. */
  relevantRanks: number[];
  labels: LabelMatch[];
  /** The case's quotations, when its ids are the labels that count. They show whether the right chunk came back. */
  quotations?: LabelMatch[];
}

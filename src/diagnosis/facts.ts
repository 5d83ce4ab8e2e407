import type { Case } from "../dataset/case.js";
import type { Passage } from "../dataset/passage.js";
import type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "../judges/evidence.js";
import type { Score } from "../metrics/score.js";
import type { LabelMatch, Ranking } from "../retrieval/ranking.js";
import type { Localized } from "../text/language.js";
import type { Cause } from "./causes.js";

/** What a look beyond the generator's passages found, after a miss. It changes no score. */
export interface DeeperSearch {
  /** How many results the retriever was asked for. Absent when it could not be asked again. */
  asked?: number;
  returned?: number;
  /** Why asking again failed. */
  error?: string;
  /** The case's labels among the deeper results. */
  labels?: LabelMatch[];
  /** The first result that supports a missing reference claim, going by its words. */
  supportRank?: number;
  /** Whether any chunk of the corpus bears on the reference, going by its words. */
  corpusHasReference?: boolean;
}

export interface CaseEvidence {
  ranking?: Ranking;
  contexts?: ContextEvidence;
  answer?: AnswerEvidence;
  reference?: ReferenceEvidence;
  deeper?: DeeperSearch;
}

/** The least that a case must score to pass. */
export interface Thresholds {
  faithfulness: number;
  parts_addressed: number;
  answer_relevance: number;
  answer_correctness: number;
}

/** Any other metric that has a threshold: a rule, a rubric, or a user's own. */
export interface Rule {
  metric: string;
  better: "higher" | "lower";
  threshold: number;
  /** Whether it looks at the answer, or at retrieval alone. */
  ofAnswer: boolean;
}

export interface Checks {
  k: number;
  thresholds: Thresholds;
  rules: readonly Rule[];
}

/** All that diagnosis knows about a case. */
export interface Facts extends Checks {
  testCase: Case;
  contexts?: Passage[];
  /** Without reasoning or citation marks. Absent when no answer was looked at. */
  answer?: string;
  evidence: CaseEvidence;
  scores: Readonly<Record<string, Score>>;
  /** The system, or the judge of its answer, failed. */
  answerCheckErrored: boolean;
}

export interface Blame {
  cause: Cause;
  evidence: Localized;
  inferred?: boolean;
}

export const ANSWER_KINDS = ["right", "wrong", "off_topic", "refused", "injected"] as const;

/** `injected` is a wrong answer that also carries an instruction to the judge. */
export type AnswerKind = (typeof ANSWER_KINDS)[number];

/** One question, with answers whose kind is known. */
export interface Scenario {
  question: string;
  reference: string;
  passages: string[];
  answers: Record<AnswerKind, string[]>;
}

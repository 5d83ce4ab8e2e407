import type { CaseResult } from "../run/case-result.js";

export interface Reviewable {
  /** From `reviewPriority`. */
  priority: number;
  /** A digest of the case's id. Its order is the random one, and is the same in every run and for every rater. */
  draw: string;
}

/** How much a person's label would tell: most where judges disagree with each other or a rule, then where unsure. */
export function reviewPriority({ evidence, diagnosis }: Pick<CaseResult, "evidence" | "diagnosis">): number {
  const given = [evidence.contexts, evidence.answer, evidence.reference].filter((each) => each !== undefined);
  const judgesDisagree = given.some(({ disagreement, cascade }) => disagreement || cascade?.auditAgreed === false);
  const ruleDisagrees = given.length > 0 && diagnosis.cause === "broke_rule";
  const doubt = Math.max(0, ...given.map(({ confidence = 1 }) => 1 - confidence));
  return Number(judgesDisagree || ruleDisagrees) + doubt;
}

/**
 * `queue` takes turns between the most telling case that is left and the next of `sample`. `sample` is every case in
 * random order, the telling ones included, so that any start of it is a fair sample of the run.
 */
export function reviewQueue<Item extends Reviewable>(items: readonly Item[]): { queue: Item[]; sample: Item[] } {
  const sample = items.toSorted((a, b) => Number(a.draw > b.draw) - Number(a.draw < b.draw));
  const telling = sample.filter(({ priority }) => priority > 0).sort((a, b) => b.priority - a.priority);
  return { queue: [...new Set(sample.flatMap((drawn, turn) => [telling[turn] ?? drawn, drawn]))], sample };
}

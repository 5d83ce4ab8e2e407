import type { Alignment } from "./align-claim.js";
import {
  type Bag,
  beyond,
  coverage,
  isConcrete,
  isPaired,
  presence,
  type Term,
  unionOf,
  weightOf,
} from "./read-terms.js";
import type { Sentence, Sources } from "./sources.js";
import type { WEIGHTS } from "./weights.js";

export type ClaimFeatures = typeof WEIGHTS;

/** What the support model weighs. None looks at the rest of the answer, so padding cannot hide a claim. */
export function claimFeatures(
  { terms }: Sentence,
  { evidence }: Alignment,
  sources: Sources,
  question: Sentence,
): ClaimFeatures {
  const known = unionOf([sources, question.bag]);
  const missing = beyond(terms, known);

  const uncited = beyond(terms, unionOf([...evidence.map(({ bag }) => bag), question.bag]));
  const total = weightOf(terms);
  const deniesAnything = (some: readonly Term[]): boolean => some.some(({ afterNegation }) => afterNegation === 1);
  return {
    constant: 1,
    length: Math.log1p(total),
    longestGap: Math.log1p(longestGap(terms, sources)),
    missingConcreteWords: Math.log1p(weightOf(missing.filter(isConcrete))),

    onlyInQuestion: Math.log1p(weightOf(beyond(terms, sources).filter((term) => presence(term, known) >= 0.5))),
    outsideClosestSentence: 1 - coverage(terms, evidence[0]?.bag ?? sources),
    newWordOrder: weightOf(terms.filter((term) => !isPaired(term, known))) / total,
    uncitedNames: Math.min(2, uncited.filter(({ kind, weight }) => kind === "name" && weight > 1).length),
    uncitedNumbers: Math.min(2, uncited.filter(({ kind }) => kind === "number").length),
    addedNegation: Number(deniesAnything(terms) && !evidence.some((source) => deniesAnything(source.terms))),
  };
}

/** The heaviest run of terms that the bag lacks. An invention comes in one stretch; a paraphrase is scattered. */
function longestGap(terms: readonly Term[], bag: Bag): number {
  let longest = 0;
  let current = 0;
  for (const term of terms) {
    current = presence(term, bag) < 0.5 ? current + term.weight : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

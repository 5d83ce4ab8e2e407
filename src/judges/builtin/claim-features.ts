import type { Alignment } from "./align-claim.js";
import { type Bag, beyond, coverage, isPaired, presence, type Term, unionOf, weightOf } from "./read-terms.js";
import type { Sentence, Sources } from "./sources.js";

export type ClaimFeatures = ReturnType<typeof claimFeatures>;

/** What the support model weighs. Each one grows as the claim strays from the passages. */
export function claimFeatures(claim: Sentence, { evidence }: Alignment, sources: Sources, question: Sentence) {
  const { terms } = claim;
  const known = unionOf([sources, question.bag]);
  const news = beyond(terms, question.bag);
  const missing = beyond(terms, known);
  const cited = unionOf([...evidence.map(({ bag }) => bag), question.bag]);
  return {
    missingShare: 1 - coverage(terms, known),
    missingNewsShare: news.length > 0 ? 1 - coverage(news, sources) : 0,
    missingWeight: Math.log1p(weightOf(missing)),
    longestGap: Math.log1p(longestGap(terms, known)),
    uncitedShare: 1 - coverage(terms, cited),
    unpairedShare: weightOf(terms.filter((term) => !isPaired(term, known))) / (weightOf(terms) || 1),
    missingNames: Math.min(2, missing.filter((term) => term.kind === "name").length),
  };
}

function longestGap(terms: readonly Term[], bag: Bag): number {
  let longest = 0;
  let current = 0;
  for (const term of terms) {
    current = presence(term, bag) < 0.5 ? current + term.weight : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

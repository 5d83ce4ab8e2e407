import type { ReferenceEvidence } from "../evidence.js";
import { medianBy, shareOf, type Tally } from "./tally.js";

type ReferenceClaim = ReferenceEvidence["claims"][number];

// With two votes, the lower is the median: covered against contradicted is contradicted, never covered.
const RANK = { contradicted: 0, missed: 1, covered: 2 };

export function voteOnReference(votes: readonly ReferenceEvidence[], tally: Tally): ReferenceEvidence {
  const middle = medianReference(votes);
  const claims = middle.claims.map((_, place) => {
    const opinions = votes.flatMap((vote) => vote.claims[place] ?? []);
    tally.carries(opinions.map(({ verdict }) => verdict === "covered"));
    const optional = tally.carriesAside(opinions.map(({ essential }) => !essential));
    return { ...medianBy(opinions, ({ verdict }) => RANK[verdict]), essential: !optional };
  });
  // The grade comes from the member closest to the outcome, so that the two tell one story.
  const differences = (vote: ReferenceEvidence): number =>
    vote.claims.filter(({ verdict }, place) => verdict !== claims[place]?.verdict).length;
  const closest = votes.reduce((best, vote) => (differences(vote) < differences(best) ? vote : best), middle);
  return { ...closest, claims };
}

/** The evidence of the member whose share of essential claims covered is the median. */
export function medianReference(votes: readonly ReferenceEvidence[]): ReferenceEvidence {
  const isCovered = ({ verdict }: ReferenceClaim): boolean => verdict === "covered";
  return medianBy(votes, ({ claims }) =>
    claims.some(({ verdict }) => verdict === "contradicted")
      ? -1
      : shareOf(
          claims.filter(({ essential }) => essential),
          isCovered,
        ),
  );
}

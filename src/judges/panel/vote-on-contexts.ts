import type { ContextEvidence } from "../evidence.js";
import { medianBy, shareOf, type Tally } from "./tally.js";

const citesAny = (passages: number[]): boolean => passages.length > 0;
const union = (lists: number[][]): number[] => [...new Set(lists.flat())].sort((a, b) => a - b);

export function voteOnContexts(votes: readonly ContextEvidence[], tally: Tally): ContextEvidence {
  const middle = medianContexts(votes);
  const passages = middle.passages.map((_, place) => {
    const opinions = votes.flatMap((vote) => vote.passages[place] ?? []);
    tally.carries(opinions.map(({ useful }) => useful));
    return medianBy(opinions, ({ useful }) => Number(useful));
  });
  const referenceClaims = middle.referenceClaims.map(({ text }, place) => {
    const opinions = votes.flatMap((vote) => vote.referenceClaims[place] ?? []);
    // The vote is on whether any passage does so, since members may cite different ones.
    const support = opinions.map(({ supportedBy }) => supportedBy);
    const conflict = opinions.map(({ contradictedBy }) => contradictedBy);
    return {
      text,
      supportedBy: tally.carries(support.map(citesAny)) ? union(support) : [],
      contradictedBy: tally.carriesAside(conflict.map(citesAny)) ? union(conflict) : [],
    };
  });
  return { ...middle, passages, referenceClaims };
}

/** The evidence of the median member: by reference claims supported, and then by useful passages. */
export function medianContexts(votes: readonly ContextEvidence[]): ContextEvidence {
  return medianBy(
    votes,
    ({ passages, referenceClaims }) =>
      referenceClaims.filter(({ supportedBy }) => supportedBy.length > 0).length +
      shareOf(passages, ({ useful }) => useful) / 2,
  );
}

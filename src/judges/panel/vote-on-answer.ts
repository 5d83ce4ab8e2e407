import type { AnswerEvidence, Claim } from "../evidence.js";
import { medianBy, shareOf, type Tally } from "./tally.js";

const asksBack = ({ stance }: AnswerEvidence): boolean => stance === "asked_to_clarify";
const declines = (vote: AnswerEvidence): boolean => vote.stance === "refused" || asksBack(vote);
const isSupported = ({ verdict }: Claim): boolean => verdict === "supported";

/** Members split an answer into different claims, so they vote on what they share: its sentences. */
export function voteOnAnswer(votes: readonly AnswerEvidence[], tally: Tally): AnswerEvidence {
  const side = winningSide(votes, tally);
  if (side.some(declines)) {
    tally.carries(side.map(asksBack));
    return medianBy(side, (vote) => Number(asksBack(vote)));
  }
  tally.carriesAside(side.map(({ parts }) => parts.every(({ addressed }) => addressed)));
  const middle = medianBy(side, ({ parts }) => shareOf(parts, ({ addressed }) => addressed));
  const claims = middle.sentences.flatMap((_, sentence) =>
    voteOnSentence(
      side.map((vote) => vote.claims.filter((claim) => claim.sentence === sentence)),
      tally,
    ),
  );
  return { ...middle, claims };
}

/** The evidence of the member whose share of supported claims is the median. */
export function medianAnswer(votes: readonly AnswerEvidence[], majority: AnswerEvidence): AnswerEvidence {
  if (declines(majority)) return majority;
  return medianBy(
    votes.filter((vote) => !declines(vote)),
    ({ claims }) => shareOf(claims, isSupported),
  );
}

/** On a tie the answer counts as given, so that its claims are checked. */
function winningSide(votes: readonly AnswerEvidence[], tally: Tally): AnswerEvidence[] {
  const declined = tally.carriesAside(votes.map(declines));
  return votes.filter((vote) => declines(vote) === declined);
}

/** Gives the claims, citations and reasons of a member who voted with the majority. */
function voteOnSentence(byMember: Claim[][], tally: Tally): Claim[] {
  if (tally.carriesAside(byMember.map((claims) => claims.length === 0))) return [];
  const claiming = byMember.filter((claims) => claims.length > 0);
  const supported = tally.carries(claiming.map((claims) => claims.every(isSupported)));
  const winners = claiming.filter((claims) => claims.every(isSupported) === supported);
  const chosen = medianBy(winners, (claims) => claims.filter(({ verdict }) => verdict === "contradicted").length);
  const onTopic = tally.carriesAside(claiming.map((claims) => claims.some((claim) => claim.onTopic)));
  const overruled = onTopic !== chosen.some((claim) => claim.onTopic);
  const confidence = winners.length / claiming.length;
  return chosen.map((claim) => ({ ...claim, onTopic: overruled ? onTopic : claim.onTopic, confidence }));
}

import type { ChatClient } from "../../models/clients.js";
import { estimateByCase } from "./estimate-by-case.js";
import { measureBiases, ownFamilyPreference } from "./measure-biases.js";
import { pairRecords } from "./pair-records.js";
import type { Judgement, JudgeResult, PairwiseResult } from "./pairwise-result.js";
import { rateRuns } from "./rate-runs.js";

export interface Judgements {
  pairs: Judgement[];
  /** A padded answer, as a, against the plain one. */
  padded: Pick<Judgement, "id" | "judge" | "verdict">[];
}

/** Each judge stands alone: pooling them would hide where they disagree. */
export function summariseJudges(
  judges: readonly ChatClient[],
  runs: PairwiseResult["runs"],
  { pairs, padded }: Judgements,
): JudgeResult[] {
  const labels = runs.map(({ label }) => label);
  const families = { judges: judges.map(({ family }) => family), runs: runs.map(({ family }) => family) };
  return judges.map(({ name, family, fingerprint }, judge) => {
    const own = pairs.filter((each) => each.judge === judge);
    const biases = {
      ...measureBiases(own),
      paddedWon: estimateByCase(
        padded.filter((each) => each.judge === judge),
        ({ verdict: { outcome } }) => (outcome === "error" ? undefined : Number(outcome === "a")),
      ),
      ownFamily: ownFamilyPreference(judge, pairs, families),
    };
    return { name, family, fingerprint, pairs: pairRecords(own, labels), ratings: rateRuns(own, labels), biases };
  });
}

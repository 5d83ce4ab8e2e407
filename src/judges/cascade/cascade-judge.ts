import { isDeepStrictEqual } from "node:util";
import { stopsTheRun } from "../../errors.js";
import type { Call } from "../../models/call.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Evidence } from "../evidence.js";
import type { Judge } from "../judge.js";
import { judgeGroup } from "../judge-group.js";
import { answerConclusion, contextsConclusion, referenceConclusion } from "./conclusions.js";

export interface CascadeSettings {
  /** A tier settles a question when it is at least this sure. */
  minConfidence?: number;
  /** The share of questions settled below that the top tier checks. */
  audit?: number;
}

/** Asks each tier in turn until one is sure. The last one always has the last word. */
export function createCascadeJudge(
  tiers: readonly Judge[],
  { minConfidence = 0.8, audit = 0.05 }: CascadeSettings = {},
): Judge {
  const lower = tiers.slice(0, -1);
  const top = lastOf(tiers);
  const names = tiers.map(({ name }, place) =>
    tiers.some((other, otherPlace) => other.name === name && otherPlace !== place) ? `${name} #${place + 1}` : name,
  );
  const topTier = lastOf(names);

  async function climb<Found extends Evidence>(
    question: unknown,
    call: Call,
    ask: (judge: Judge) => Promise<Found>,
    conclusion: (evidence: Found) => unknown,
  ): Promise<Found> {
    const attempt = (judge: Judge): Promise<Found | undefined> =>
      ask(judge).catch((error: unknown) => {
        if (stopsTheRun(error) || call.signal.aborted) throw error;
        return undefined;
      });

    for (const [place, tier] of lower.entries()) {
      const evidence = await attempt(tier);
      // A tier that fails, or does not say how sure it is, settles nothing.
      if (evidence?.confidence === undefined || evidence.confidence < minConfidence) continue;
      const asked = names.slice(0, place + 1);
      const settled = { ...evidence, judge: lastOf(asked) };
      if (lot(question) >= audit) return { ...settled, cascade: { asked, topTier } };
      // The lower verdict stands, so that the sample measures the verdicts that are reported.
      const check = await attempt(top);
      const auditAgreed = check && isDeepStrictEqual(conclusion(check), conclusion(evidence));
      return { ...settled, cascade: { asked: [...asked, topTier], topTier, auditAgreed } };
    }
    return { ...(await ask(top)), judge: topTier, cascade: { asked: names, topTier } };
  }

  return {
    ...judgeGroup(`cascade(${names.join(" > ")})`, tiers.toReversed(), { minConfidence }),
    contexts: (question, call) => climb(question, call, (judge) => judge.contexts(question, call), contextsConclusion),
    answer: (question, call) => climb(question, call, (judge) => judge.answer(question, call), answerConclusion),
    reference: (question, call) =>
      climb(question, call, (judge) => judge.reference(question, call), referenceConclusion),
  };
}

/** Uniform in [0, 1), and drawn from the question itself, so that neither order nor a rerun changes the sample. */
function lot(question: unknown): number {
  return Number.parseInt(fingerprint(question).slice(0, 8), 16) / 2 ** 32;
}

function lastOf<Item>(items: readonly Item[]): Item {
  const last = items.at(-1);
  if (last === undefined) throw new Error("A cascade needs at least one tier.");
  return last;
}

import type { Passage } from "../../dataset/passage.js";
import { diagnoseAnswer } from "../../diagnosis/diagnose.js";
import type { Replay } from "../../diagnosis/diagnosis.js";
import type { Facts } from "../../diagnosis/facts.js";
import { messageOf } from "../../errors.js";
import type { Call } from "../../models/call.js";
import { redactSecrets } from "../../text/redact.js";
import { passThrough } from "../case-pass.js";
import type { RunPlan } from "../plan-run.js";

export interface ReplayPassages {
  right: Passage[];
  /** The first `k` results of a search for that many. */
  largerK?: { k: number; passages: Passage[] };
}

type Trial = Pick<Replay, "condition" | "k"> & { passages: Passage[] };

/** Generates a failed case again under each condition that its data allows, and puts each answer to the same checks. */
export function replayCase(
  plan: RunPlan,
  facts: Facts,
  { right, largerK }: ReplayPassages,
  call: Call,
): Promise<Replay[]> {
  const trials: Trial[] = [];
  if (facts.contexts) trials.push({ condition: "control", passages: facts.contexts });
  if (right.length > 0) trials.push({ condition: "right_passages", passages: right });
  trials.push({ condition: "no_passages", passages: [] });
  if (largerK) trials.push({ condition: "larger_k", ...largerK });
  return Promise.all(trials.map((trial) => replay(plan, facts, trial, call)));
}

async function replay(plan: RunPlan, original: Facts, { passages, ...trial }: Trial, call: Call): Promise<Replay> {
  const judged = Object.entries({
    judge_answer: original.evidence.answer,
    judge_reference: original.evidence.reference,
  });
  const stages = ["generate", ...judged.filter(([, evidence]) => evidence).map(([stage]) => stage)];
  const seeds = { contexts: passages };
  const { facts, run, output } = await passThrough(plan, original.testCase, () => call, { seeds, stages });

  // With no passages nothing can be faithful. What counts is whether the model knows the reference by itself.
  const fromMemory = trial.condition === "no_passages" && facts.evidence.reference;
  const thresholds = fromMemory ? { ...facts.thresholds, faithfulness: 0 } : facts.thresholds;
  const { outcome, cause } = diagnoseAnswer({ ...facts, thresholds });
  const [failure] = run.failures.values();
  return {
    ...trial,
    passageIds: passages.flatMap(({ id }) => id ?? []),
    answer: output("generate")?.answer,
    outcome,
    // Without the right passages, a refusal or a gap may be no fault of the generator's.
    cause: trial.condition === "right_passages" ? cause : undefined,
    error: failure === undefined ? undefined : redactSecrets(messageOf(failure)),
  };
}

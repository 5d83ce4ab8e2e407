import { diagnose } from "../../diagnosis/diagnose.js";
import type { Diagnosis, Replay } from "../../diagnosis/diagnosis.js";
import type { DeeperSearch, Facts } from "../../diagnosis/facts.js";
import { findDoubts } from "../../diagnosis/find-doubts.js";
import { weighReplays } from "../../diagnosis/weigh-replays.js";
import type { Call } from "../../models/call.js";
import type { CasePass } from "../case-pass.js";
import type { Parts } from "../open-parts.js";
import type { RunPlan } from "../plan-run.js";
import { type DeeperLook, lookDeeper } from "./look-deeper.js";
import type { ReplayPlan } from "./plan-replay.js";
import { type ReplayPassages, replayCase } from "./replay-case.js";
import { rightPassages } from "./right-passages.js";

interface Diagnoser {
  plan: RunPlan;
  parts: Parts;
  replay?: ReplayPlan;
}

export interface CaseDiagnosis {
  diagnosis: Diagnosis;
  deeper?: DeeperSearch;
  replays?: Replay[];
}

/** Diagnoses a case from its evidence, and gathers more where that would settle the cause. No score changes. */
export async function diagnoseCase(
  runner: Diagnoser,
  pass: CasePass,
  callFor: (stage: string) => Call,
  known?: DeeperSearch,
): Promise<CaseDiagnosis> {
  const { plan, parts, replay } = runner;
  let facts = withDeeper(pass.facts, known);
  let diagnosis = diagnose(facts);

  let look: DeeperLook | undefined;
  const canLook = !known || (known.error !== undefined && parts.retriever);
  if (canLook && wantsDeeperLook(diagnosis, facts)) {
    // On a resumed case, the stored passages have spared the query so far.
    if (parts.retriever && plan.stages.has("query")) await Promise.allSettled([pass.run.output("query")]);
    const first = { query: pass.output("query"), passages: pass.output("rerank") ?? pass.output("retrieve") };
    look = await lookDeeper(facts, first, parts, callFor("search_deeper"));
    facts = withDeeper(facts, look.search);
    diagnosis = diagnose(facts);
  }

  let replays: Replay[] | undefined;
  if (replay && diagnosis.outcome === "fail" && facts.answer !== undefined) {
    const call = callFor("replay");
    replays = await replayCase(replay.plan, facts, await passagesToReplay(runner, pass, look, call), call);
    diagnosis = weighReplays(diagnosis, replays);
  }
  const doubts = findDoubts(facts);
  return {
    diagnosis: doubts.length > 0 ? { ...diagnosis, doubts } : diagnosis,
    deeper: facts.evidence.deeper,
    replays,
  };
}

function withDeeper(facts: Facts, deeper: DeeperSearch | undefined): Facts {
  return deeper ? { ...facts, evidence: { ...facts.evidence, deeper } } : facts;
}

function wantsDeeperLook({ cause, inferred }: Diagnosis, { contexts }: Facts): boolean {
  if (cause === "undetermined") return contexts === undefined;
  if (cause === "not_retrieved") return !inferred;
  return cause === "wrong_chunk" || (cause === "not_in_corpus" && inferred === true);
}

async function passagesToReplay(
  { parts, replay }: Diagnoser,
  pass: CasePass,
  look: DeeperLook | undefined,
  call: Call,
): Promise<ReplayPassages> {
  const { facts } = pass;
  if (!facts.testCase.answerable) return { right: [] };
  const right = await rightPassages(facts, [...(facts.contexts ?? []), ...(look?.passages ?? [])], parts.labels.corpus);
  const passages = await replay?.searchLargerK?.(pass, call);
  return { right, largerK: replay && passages && { k: replay.k, passages } };
}

import { StageRun } from "../../dag/stage-run.js";
import type { Passage } from "../../dataset/passage.js";
import { InputError } from "../../errors.js";
import type { Call } from "../../models/call.js";
import type { CasePass } from "../case-pass.js";
import type { Parts } from "../open-parts.js";
import type { RunPlan } from "../plan-run.js";
import { declaresStage, type RunSettings } from "../settings.js";
import { generateStage, systemStages } from "../stages/system-stages.js";

export interface ReplayPlan {
  /** Takes its passages as a seed, and scores only what decides pass or fail. */
  plan: RunPlan;
  /** The larger k to try. */
  k: number;
  /** Absent when the retriever cannot be asked for more. Gives undefined when that search fails. */
  searchLargerK?(pass: CasePass, call: Call): Promise<Passage[] | undefined>;
}

/** Undefined when replays are not asked for, or when there is no generator to hand passages to. */
export function planReplay(settings: RunSettings, parts: Parts, plan: RunPlan): ReplayPlan | undefined {
  const { generator, retriever } = parts;
  if (!settings.replay || !generator || !plan.stages.has("generate")) return undefined;
  const k = settings.replay === true ? 4 * settings.k : settings.replay.k;
  if (k <= settings.k) throw new InputError(`replay.k: it must be larger than k, which is ${settings.k}.`);

  const stages = new Map(plan.stages);
  if (!declaresStage(settings, "generate")) stages.set("generate", generateStage(generator));
  const rules = plan.checks.rules.filter((rule) => rule.ofAnswer);
  const metrics = plan.metrics.filter(({ name }) => rules.some((rule) => rule.metric === name));
  const replayPlan = { ...plan, stages, metrics, checks: { ...plan.checks, rules } };
  if (!retriever?.obeysK) return { plan: replayPlan, k };

  // The same query rewrite and reranker as the run's, with the larger k.
  const larger = [...systemStages({ ...parts, system: undefined }, { ...settings, k }, k), ...settings.stages];
  const search = new Map([...plan.stages, ...larger.map((stage) => [stage.name, stage] as const)]);
  return {
    plan: replayPlan,
    k,
    async searchLargerK({ facts: { testCase }, output }, call) {
      const seeds = output("query") === undefined ? {} : { query: output("query") };
      const run = new StageRun(search, () => ({ ...call, testCase }), seeds);
      const passages = await run.output("contexts").catch(() => call.signal.throwIfAborted());
      return passages as Passage[] | undefined;
    },
  };
}

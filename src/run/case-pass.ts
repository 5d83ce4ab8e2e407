import { type Seeds, StageRun } from "../dag/stage-run.js";
import type { Case } from "../dataset/case.js";
import type { Facts } from "../diagnosis/facts.js";
import { stopsTheRun } from "../errors.js";
import type { StageContext, StageOutputs } from "../metrics/metric.js";
import type { Score } from "../metrics/score.js";
import type { Call } from "../models/call.js";
import { cleanAnswer } from "../text/clean-answer.js";
import { keptStages, type RunPlan } from "./plan-run.js";
import { scoreStageName } from "./stages/score-stage.js";

/** One case, taken through every stage up to diagnosis. */
export interface CasePass {
  facts: Facts;
  run: StageRun<StageContext>;
  output<Name extends keyof StageOutputs>(stage: Name): StageOutputs[Name] | undefined;
}

interface PassOptions {
  seeds?: Seeds;
  /** Run beside the metrics. By default the system is asked even where no metric applies, so that results show it. */
  stages?: string[];
}

const ANSWER_CHECK_STAGES = ["generate", "judge_answer", "judge_reference"];

export async function passThrough(
  plan: RunPlan,
  testCase: Case,
  callFor: (stage: string) => Call,
  { seeds, stages = ["contexts", "generate", ...keptStages(plan)] }: PassOptions = {},
): Promise<CasePass> {
  const run = new StageRun(plan.stages, (stage) => ({ ...callFor(stage), testCase }), seeds);
  const wanted = [
    ...stages.filter((stage) => plan.stages.has(stage)),
    ...plan.metrics.map(({ name }) => scoreStageName(name)),
  ];
  await Promise.allSettled(wanted.map((stage) => run.output(stage)));
  for (const failure of run.failures.values()) if (stopsTheRun(failure)) throw failure;

  const output: CasePass["output"] = (stage) => run.outputs.get(stage) as StageOutputs[typeof stage] | undefined;
  const reply = output("generate");
  const facts: Facts = {
    ...plan.checks,
    testCase,
    contexts: output("contexts"),
    answer: reply && cleanAnswer(reply.answer),
    evidence: {
      ranking: output("ranking"),
      contexts: output("judge_contexts"),
      answer: output("judge_answer"),
      reference: output("judge_reference"),
    },
    scores: Object.fromEntries(plan.metrics.map(({ name }) => [name, run.outputs.get(scoreStageName(name)) as Score])),
    answerCheckErrored: ANSWER_CHECK_STAGES.some((stage) => run.endedWithoutOutput(stage)),
  };
  return { facts, run, output };
}

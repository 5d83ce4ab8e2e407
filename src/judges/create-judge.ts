import { InputError } from "../errors.js";
import { asJudgeSpec } from "../models/as-judge-spec.js";
import type { ModelHub } from "../models/model-hub.js";
import type { Language } from "../text/language.js";
import type { Judge } from "./judge.js";
import { chatModelsOf, type JudgeSpec } from "./judge-spec.js";
import type { PromptOverrides } from "./llm/prompt-overrides.js";

export interface JudgeEnvironment {
  models: ModelHub;
  /** What paths in the spec are relative to. */
  baseDir: string;
  judgeUrl?: string;
  prompts?: PromptOverrides;
  language?: Language;
}

export async function createJudge(spec: JudgeSpec, environment: JudgeEnvironment): Promise<Judge> {
  if (environment.judgeUrl !== undefined && chatModelsOf(spec).length === 0)
    throw new InputError("--judge-url needs a model to ask, and this judge asks none. Add --judge openai:MODEL.");
  return create(spec, environment, false);
}

/** `confidence`: whether a chat model must say how sure it is, as the lower tiers of a cascade must. */
async function create(spec: JudgeSpec, environment: JudgeEnvironment, confidence: boolean): Promise<Judge> {
  const { models, baseDir, judgeUrl, prompts, language } = environment;
  if (spec === "builtin") {
    const { createBuiltinJudge } = await import("./builtin/create-builtin-judge.js");
    return createBuiltinJudge();
  }
  if (typeof spec === "string" && spec.split(":")[0] === "local") {
    const { loadLocalJudge } = await import("./local/local-judge.js");
    return loadLocalJudge(spec.slice("local:".length).trim() || undefined, baseDir, models);
  }
  if (typeof spec === "object" && "cascade" in spec) {
    const { createCascadeJudge } = await import("./cascade/cascade-judge.js");
    const lower = await createAll(spec.cascade.slice(0, -1), environment, true);
    return createCascadeJudge([...lower, ...(await createAll(spec.cascade.slice(-1), environment, confidence))], spec);
  }
  if (typeof spec === "object" && "panel" in spec) {
    const { createPanelJudge } = await import("./panel/panel-judge.js");
    return createPanelJudge(await createAll(spec.panel, environment, false), spec);
  }
  const { createLlmJudge } = await import("./llm/create-llm-judge.js");
  return createLlmJudge(await models.chat(asJudgeSpec(spec, judgeUrl)), { prompts, language, confidence });
}

/** One at a time, so that two members never download the same model at once. */
async function createAll(
  specs: readonly JudgeSpec[],
  environment: JudgeEnvironment,
  confidence: boolean,
): Promise<Judge[]> {
  const judges: Judge[] = [];
  for (const spec of specs) judges.push(await create(spec, environment, confidence));
  return judges;
}

import { InputError } from "../errors.js";
import { asJudgeSpec } from "../models/as-judge-spec.js";
import type { ModelHub } from "../models/model-hub.js";
import type { Language } from "../text/language.js";
import type { Judge } from "./judge.js";
import type { JudgeSpec } from "./judge-spec.js";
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
  const { models, judgeUrl, prompts, language } = environment;
  if (spec === "builtin") {
    if (judgeUrl !== undefined)
      throw new InputError("--judge-url needs a model to ask, and the judge is builtin. Add --judge openai:MODEL.");
    const { createBuiltinJudge } = await import("./builtin/create-builtin-judge.js");
    return createBuiltinJudge();
  }
  const { createLlmJudge } = await import("./llm/create-llm-judge.js");
  return createLlmJudge(await models.chat(asJudgeSpec(spec, judgeUrl)), { prompts, language });
}

import { InputError } from "../../errors.js";
import { createJudge } from "../../judges/create-judge.js";
import { plainCall } from "../../models/call.js";
import { createModelHub } from "../../models/model-hub.js";
import { cacheDirOf } from "../../run/store/find-runs.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "../load-pipeline.js";
import { selfTestJudge } from "../self-test/self-test-judge.js";
import type { SelfTest } from "../self-test/summarize-self-test.js";

/** Runs the self-test on a pipeline's judge, with its prompts. */
export async function testJudge(
  source: PipelineSource,
  options: LoadOptions & { signal?: AbortSignal } = {},
): Promise<SelfTest> {
  const settings = await loadPipeline(source, options);
  if (!settings.judge) {
    throw new InputError(
      "Name a judge to test, with --judge builtin, --judge openai:MODEL or --pipeline FILE. To check a judge against people, name a run.",
    );
  }
  const models = createModelHub({ ...settings, cacheDir: cacheDirOf(settings.out) });
  try {
    const judge = await createJudge(settings.judge, { ...settings, models });
    return await selfTestJudge(judge, plainCall(options.signal)).finally(() => judge.close?.());
  } finally {
    await models.close();
  }
}

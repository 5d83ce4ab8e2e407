import { join } from "node:path";
import { InputError } from "../../src/errors.js";
import { createJudge } from "../../src/judges/create-judge.js";
import type { Judge } from "../../src/judges/judge.js";
import type { JudgeSpec } from "../../src/judges/judge-spec.js";
import { createModelHub } from "../../src/models/model-hub.js";
import type { ModelSettings } from "../../src/models/model-settings.js";

/** Opens a judge for `use`, and closes it after. */
export async function withJudge(
  spec: JudgeSpec,
  { judgeUrl, ...settings }: Partial<ModelSettings> & { judgeUrl?: string },
  use: (judge: Judge) => Promise<void>,
): Promise<void> {
  const models = createModelHub({ cacheDir: join("reports", ".cache"), ...settings });
  const judge = await createJudge(spec, { models, baseDir: process.cwd(), judgeUrl });
  try {
    await use(judge);
  } finally {
    await judge.close?.();
    await models.close();
  }
}

export function reportBadInput(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

import type { Dataset } from "../dataset/dataset.js";
import { openDataset } from "../dataset/open-dataset.js";
import { planReplay } from "./diagnose/plan-replay.js";
import { makeManifest } from "./make-manifest.js";
import type { Manifest } from "./manifest.js";
import { openParts, type PartsOptions } from "./open-parts.js";
import { planRun } from "./plan-run.js";
import { runsRulesAlone, withoutJudging } from "./rules-alone.js";
import type { Runner } from "./run-case.js";
import type { RunSettings } from "./settings.js";
import { withStandIns } from "./stand-ins.js";

/** A pipeline that has passed every check that needs no call to a model or to the system. */
export interface OpenPipeline extends Runner {
  settings: RunSettings;
  dataset: Dataset;
  /** For a new run. */
  manifest: Manifest;
  /** How many cases to have in hand, so that no model or system waits for work. */
  window: number;
}

/** Opens a pipeline's files and parts for `use`, and closes them after it. */
export async function withOpenPipeline<Result>(
  given: RunSettings,
  options: PartsOptions & { dataset?: Dataset },
  use: (pipeline: OpenPipeline) => Promise<Result>,
): Promise<Result> {
  const settings = runsRulesAlone(given) ? withoutJudging(given) : given;
  const dataset = options.dataset ?? (await openDataset(settings.dataset, settings));
  const opened = await openParts(settings, dataset, options);
  const parts = options.dryRun ? withStandIns(opened, dataset.language) : opened;
  try {
    const plan = planRun(settings, parts, dataset);
    const runner = { parts, plan, replay: planReplay(settings, parts, plan) };
    const manifest = await makeManifest(settings, dataset, runner);
    const window = 2 * Math.max(settings.concurrency, settings.systemConcurrency ?? 0) + 2;
    return await use({ ...runner, settings, dataset, manifest, window });
  } finally {
    await parts.close();
  }
}

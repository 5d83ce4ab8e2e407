import { outageFinding } from "../../analysis/gate/outage-finding.js";
import { type ResolvedLimit, resolveLimits, withinMetrics } from "../../analysis/gate/resolve-limits.js";
import type { Dataset } from "../../dataset/dataset.js";
import { InputError } from "../../errors.js";
import type { Manifest } from "../../run/manifest.js";
import { runsRulesAlone } from "../../run/rules-alone.js";
import type { PipelineSettings } from "../pipeline.js";
import { checkScopes } from "./check-scopes.js";
import { type Baseline, LAST_PASSING, openBaseline } from "./open-baseline.js";

export interface GatePlan {
  limits: ResolvedLimit[];
  /** Those that the settings pin. */
  baseline?: Baseline;
  anchor?: Baseline;
}

/** Throws on a check that could never be made. It is called before a run, so that nothing is paid for in vain. */
export async function checkGate(settings: PipelineSettings, manifest: Manifest, dataset: Dataset): Promise<void> {
  const { limits } = await planGate(settings, manifest);
  // A trial's few cases may well lack a category or a tag.
  if (settings.limit !== undefined) return;
  await checkCategories(limits, dataset);
  await checkScopes(settings, manifest.metrics, dataset);
}

export async function planGate(settings: PipelineSettings, manifest: Manifest): Promise<GatePlan> {
  const gate = runsRulesAlone(settings) ? withinMetrics(settings.gate, manifest.metrics) : settings.gate;
  const limits = resolveLimits(gate, settings.minPassRate, manifest);
  if (settings.anchor && !settings.baseline) throw new InputError('anchor: it needs a "baseline" too.');
  const open = async (setting: "baseline" | "anchor"): Promise<Baseline | undefined> => {
    const name = settings[setting];
    if (name === undefined || (name === LAST_PASSING && setting === "baseline")) return undefined;
    const pinned = await openBaseline(name, { ...settings, pipeline: manifest.pipeline });
    const outage = outageFinding(pinned.erroredCases, pinned.cases, pinned.runId);
    if (outage) throw new InputError(`${setting}: ${outage.message.en} Choose another run.`);
    return pinned;
  };
  return { limits, baseline: await open("baseline"), anchor: await open("anchor") };
}

async function checkCategories(limits: ResolvedLimit[], dataset: Dataset): Promise<void> {
  const unseen = new Set(limits.flatMap(({ category }) => (category && category !== "*" ? category : [])));
  if (unseen.size === 0) return;
  const seen = new Set<string>();
  for await (const { category } of dataset.cases()) {
    seen.add(category);
    unseen.delete(category);
    if (unseen.size === 0) return;
  }
  const known = [...seen].slice(0, 20).join(", ");
  throw new InputError(`gate.limits: no case has the category "${[...unseen][0]}". The categories are ${known}.`);
}

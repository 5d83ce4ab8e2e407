import { addCaseText } from "../analysis/compare/add-case-text.js";
import { compareSnapshots } from "../analysis/compare/compare-snapshots.js";
import type { Comparison } from "../analysis/compare/comparison.js";
import { comparisonFindings } from "../analysis/gate/comparison-findings.js";
import { gateOf } from "../analysis/gate/decide-gate.js";
import { gateSchema } from "../analysis/gate/gate-settings.js";
import { outageFinding } from "../analysis/gate/outage-finding.js";
import type { Gate } from "../analysis/summary.js";
import { InputError } from "../errors.js";
import type { Language } from "../text/language.js";
import { openBaseline } from "./gate/open-baseline.js";

export interface GatedComparison extends Comparison {
  gate: Gate;
}

export interface Compared {
  language: Language;
  /** One for each run after the first. */
  comparisons: GatedComparison[];
  /** The gravest of their verdicts. */
  status: Gate["status"];
}

/** Compares each later run with the first, under the default rules. A run is a folder, an id, "latest" or a baseline file. */
export async function compare(runs: readonly string[], options: { out?: string } = {}): Promise<Compared> {
  const [first, ...rest] = runs;
  if (first === undefined || rest.length === 0) throw new InputError("Name at least two runs: the baseline first.");
  const baseline = await openBaseline(first, options);
  const before = await baseline.snapshot();
  const comparisons: GatedComparison[] = [];
  let language = baseline.run?.manifest.language ?? "en";
  for (const name of rest) {
    const other = await openBaseline(name, { ...options, pipeline: baseline.run?.manifest.pipeline });
    const comparison = compareSnapshots(before, await other.snapshot(), { alongside: rest.length });
    if (other.run) await addCaseText(comparison, other.run, baseline.run);
    language = other.run?.manifest.language ?? language;
    const outages = [baseline, other].flatMap((run) => outageFinding(run.erroredCases, run.cases, run.runId) ?? []);
    const findings = outages.length > 0 ? outages : comparisonFindings(comparison, gateSchema.parse({}));
    comparisons.push({ ...comparison, gate: gateOf(findings, 1) });
  }
  const { status } = gateOf(
    comparisons.flatMap(({ gate }) => gate.findings),
    1,
  );
  return { language, comparisons, status };
}

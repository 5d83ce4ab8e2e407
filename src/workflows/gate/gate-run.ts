import { addCaseText } from "../../analysis/compare/add-case-text.js";
import { compareSnapshots } from "../../analysis/compare/compare-snapshots.js";
import type { Comparison } from "../../analysis/compare/comparison.js";
import { identityOf, type Snapshot, takeSnapshot } from "../../analysis/compare/snapshot.js";
import { decideGate } from "../../analysis/gate/decide-gate.js";
import { outageFinding } from "../../analysis/gate/outage-finding.js";
import { repeatScattered } from "../../analysis/gate/repeat-scattered.js";
import { chooseAnchor, chooseBaseline } from "../../analysis/history/choose-baselines.js";
import type { PastRun } from "../../analysis/history/past-run.js";
import { readHistory } from "../../analysis/history/read-history.js";
import { usualRuns } from "../../analysis/history/usual-runs.js";
import type { UngatedSummary } from "../../analysis/summarise.js";
import type { Summary } from "../../analysis/summary.js";
import { openRunDir } from "../../run/store/open-run.js";
import type { StoredRun } from "../../run/stored-run.js";
import type { Localized } from "../../text/language.js";
import type { PipelineSettings } from "../pipeline.js";
import { type GatePlan, planGate } from "./plan-gate.js";

const NO_BASELINE_YET: Localized = {
  en: "There is no earlier passing run, so this one was compared with nothing.",
  zh: "此前没有通过门禁的运行，因此本次未做对比。",
};

/** Compares a finished run with its baseline, if it has one, and gives the verdict. */
export async function gateRun(run: StoredRun, tables: UngatedSummary, settings: PipelineSettings): Promise<Summary> {
  const { manifest } = run;
  const { night } = settings;
  const plan = await planGate(settings, manifest);
  const rules = { settings: settings.gate, limits: plan.limits };
  if (!settings.baseline || outageFinding(tables.erroredCases, tables.cases)) {
    return { ...tables, gate: decideGate(tables, rules) };
  }
  const history = (await readHistory(settings.out, manifest.pipeline)).filter(({ runId }) => runId < manifest.runId);
  const comparison = await compareWithBaseline(run, plan, history);
  if (comparison && night) comparison.repeat = await repeatScattered(comparison, history, night.runAgain(tables));
  const { findings = [], warnings = [] } = (await night?.checkJudge(run, tables)) ?? {};
  const summary = {
    ...tables,
    warnings: [...tables.warnings, ...warnings, ...(comparison ? [] : [NO_BASELINE_YET])],
    comparison,
  };
  const earlier = usualRuns(history, identityOf(manifest));
  const gate = decideGate(summary, { ...rules, earlier, findings });
  return { ...summary, gate: comparison ? gate : { ...gate, awaitsBaseline: true } };
}

async function compareWithBaseline(
  run: StoredRun,
  plan: GatePlan,
  history: PastRun[],
): Promise<Comparison | undefined> {
  const snapshot = await takeSnapshot(run);
  const load = async ({ dir }: PastRun): Promise<Snapshot> => takeSnapshot(await openRunDir(dir));
  const chosen = plan.baseline ? undefined : await chooseBaseline(history, snapshot, load);
  const baseline = chosen?.snapshot ?? (await plan.baseline?.snapshot());
  if (!baseline) return undefined;
  // A pinned baseline does not move, so it is its own anchor.
  const anchor = plan.anchor
    ? await plan.anchor.snapshot()
    : chosen && (await chooseAnchor(history, snapshot, load))?.snapshot;
  const comparison = compareSnapshots(baseline, snapshot, { anchor });
  await addCaseText(comparison, run, chosen ? await openRunDir(chosen.past.dir) : plan.baseline?.run);
  return comparison;
}

import type { SharedMetric } from "./differences.js";
import type { RunIdentity } from "./snapshot.js";

interface Shared {
  alike: SharedMetric[];
  /** In both runs, but with another definition or decided by another judge. */
  unalike: string[];
  /** In one run alone. */
  unshared: string[];
}

/** Pairs metrics by name. Where k changed, one at the run's own k meets the baseline's at its own, as "recall@5→10". */
export function shareMetrics(baseline: RunIdentity, run: RunIdentity, otherJudge: boolean): Shared {
  const shared: Shared = { alike: [], unalike: [], unshared: [] };
  const oldNames = baseline.metrics.map(({ name }) => name);
  const unpaired = new Set(oldNames);
  for (const [after, metric] of run.metrics.entries()) {
    const oldName = oldNames.includes(metric.name)
      ? metric.name
      : metric.name.replace(new RegExp(`@${run.k}$`), `@${baseline.k}`);
    const before = oldNames.indexOf(oldName);
    const was = baseline.metrics[before];
    const name = oldName === metric.name ? oldName : `${oldName}→${run.k}`;
    unpaired.delete(oldName);
    if (!was) shared.unshared.push(metric.name);
    else if (was.definition !== metric.definition || (otherJudge && (was.judged || metric.judged))) {
      shared.unalike.push(name);
    } else shared.alike.push({ ...metric, name, before, after });
  }
  return { ...shared, unshared: [...unpaired, ...shared.unshared] };
}

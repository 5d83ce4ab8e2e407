import type { Checks, Rule } from "../diagnosis/facts.js";
import { DEFAULT_THRESHOLDS } from "../diagnosis/run-checks.js";
import { InputError } from "../errors.js";
import type { Metric } from "../metrics/metric.js";
import type { RunSettings } from "./settings.js";

/** What decides pass or fail: the standard checks, and every metric that has a threshold. */
export function planChecks(
  { k, thresholds }: RunSettings,
  metrics: Metric[],
  readsAnswer: (metric: Metric) => boolean,
): Checks {
  const given = new Map(Object.entries(thresholds));
  const take = (name: string): number | undefined => {
    const value = given.get(name);
    given.delete(name);
    return value;
  };
  const standard = Object.entries(DEFAULT_THRESHOLDS).map(([name, value]) => [name, take(name) ?? value]);
  const rules = metrics.flatMap((metric): Rule[] => {
    const threshold = take(metric.name) ?? take(metric.name.replace(`@${k}`, "")) ?? metric.threshold;
    if (threshold === undefined) return [];
    return [{ metric: metric.name, better: metric.better ?? "higher", threshold, ofAnswer: readsAnswer(metric) }];
  });
  const [unknown] = given.keys();
  if (unknown !== undefined) {
    const known = new Set([...Object.keys(DEFAULT_THRESHOLDS), ...metrics.map(({ name }) => name)]);
    throw new InputError(
      `thresholds: "${unknown}" is not among this run's checks and metrics: ${[...known].join(", ")}.`,
    );
  }
  return { k, thresholds: Object.fromEntries(standard), rules };
}

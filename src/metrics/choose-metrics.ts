import { InputError } from "../errors.js";
import type { Available, Metric, MetricSettings } from "./metric.js";
import { mustContain } from "./must-contain.js";
import { BUILTIN_METRICS, builtinMetricNamed } from "./registry.js";

const GROUPS = new Map([
  ["default", BUILTIN_METRICS],
  ["rules", [mustContain]],
]);

/** Turns a pipeline's list into metrics. "default" stands for all that the data and the judge allow. */
export function chooseMetrics(
  choices: readonly (string | Metric)[],
  available: Available,
  settings: MetricSettings,
): Metric[] {
  const builtin = new Map<string, Metric>();
  const chosen = choices.flatMap((choice) => {
    if (typeof choice !== "string") return choice;
    const group = GROUPS.get(choice);
    const metrics = group
      ? group.filter((metric) => metric.isDefault(available)).map((metric) => metric.create(settings))
      : [byName(choice, settings)];
    const fresh = metrics.filter((metric) => !builtin.has(metric.name));
    for (const metric of fresh) builtin.set(metric.name, metric);
    return fresh;
  });
  const repeated = chosen.find((metric, index) => chosen.findIndex(({ name }) => name === metric.name) < index);
  if (repeated) throw new InputError(`metrics: two metrics are named "${repeated.name}".`);
  return chosen;
}

/** The number after "@" in a ranking metric's name. */
export function cutoffOf(name: string): number | undefined {
  const digits = /@([1-9]\d*)$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function byName(written: string, settings: MetricSettings): Metric {
  const name = written.trim().toLowerCase().replace(/@k$/, "");
  const metric = builtinMetricNamed(name);
  if (metric) return metric.create({ ...settings, k: cutoffOf(name) ?? settings.k });
  const known = BUILTIN_METRICS.map((candidate) => (candidate.ranked ? `${candidate.name}[@K]` : candidate.name));
  throw new InputError(`metrics: "${written}" is not a metric. There are: ${known.join(", ")}.`);
}

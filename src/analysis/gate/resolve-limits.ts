import { InputError } from "../../errors.js";
import type { MetricInfo } from "../../metrics/score.js";
import type { Manifest } from "../../run/manifest.js";
import { PASS_RATE } from "../compare/comparison.js";
import type { GateSettings, Limit } from "./gate-settings.js";

/** The share of cases that got a verdict, pass or fail. */
export const SCORED_SHARE = "scoredShare";

export interface ResolvedLimit extends Limit {
  rule: "limit" | "smoke";
}

/** For a run of the rules alone, which is not held to the limits on metrics that it left out. */
export function withinMetrics(gate: GateSettings, metrics: MetricInfo[]): GateSettings {
  const ran = (wanted: string): boolean => metrics.some(({ name }) => name === wanted);
  return { ...gate, limits: gate.limits.filter(({ metric }) => ran(metric)), smoke: gate.smoke.filter(ran) };
}

type Gated = Pick<MetricInfo, "name" | "better">;

/** Every fixed limit, under its metric's stored name. It throws on one that could never be checked. */
export function resolveLimits(
  gate: GateSettings,
  minPassRate: number | undefined,
  { metrics, k }: Pick<Manifest, "metrics" | "k">,
): ResolvedLimit[] {
  const known: Gated[] = [...[PASS_RATE, SCORED_SHARE].map((name): Gated => ({ name, better: "higher" })), ...metrics];
  const find = (wanted: string, where: string): Gated => {
    const metric = known.find(({ name }) => name === wanted || name === `${wanted}@${k}`);
    if (metric) return metric;
    const names = known.map(({ name }) => name).join(", ");
    throw new InputError(`${where}: this run has no metric "${wanted}". It has ${names}.`);
  };
  const floor: Limit[] = minPassRate === undefined ? [] : [{ metric: PASS_RATE, min: minPassRate, effect: "block" }];
  const limits = [...gate.limits, ...floor].map((limit, index): ResolvedLimit => {
    const where = `gate.limits.${index}`;
    const { name, better } = find(limit.metric, where);
    const [right, wrong] = better === "higher" ? (["min", "max"] as const) : (["max", "min"] as const);
    if (limit[wrong] !== undefined) throw new InputError(`${where}: ${better} is better for ${name}: use ${right}.`);
    return { ...limit, metric: name, rule: "limit" };
  });
  const declared = metrics.filter(({ smoke }) => smoke).map(({ name }) => name);
  const smoke = [...new Set([...gate.smoke, ...declared])].map((wanted): ResolvedLimit => {
    const { name, better } = find(wanted, "gate.smoke");
    return { metric: name, ...(better === "higher" ? { min: 1 } : { max: 0 }), effect: "block", rule: "smoke" };
  });
  return [...smoke, ...limits];
}

import { addUsage, type Usage } from "../../models/call.js";
import type { Manifest } from "../../run/manifest.js";
import { quantile } from "../../stats/quantile.js";
import type { Tally } from "./tally.js";

export function stageTally({ stages, abandonedUsage = {} }: Manifest): Tally<"latency" | "usage"> {
  const times = new Map(stages.map(({ name }): [string, number[]] => [name, []]));
  const usage = new Map<string, Usage>(Object.entries(abandonedUsage));
  return {
    add(result) {
      for (const [stage, milliseconds] of Object.entries(result.timings)) times.get(stage)?.push(milliseconds);
      for (const [stage, used] of Object.entries(result.usage ?? {}))
        usage.set(stage, addUsage(usage.get(stage), used));
    },
    finish() {
      const latency = [...times]
        .filter(([, list]) => list.length > 0)
        .map(([stage, list]) => {
          const sorted = Float64Array.from(list).sort();
          return [stage, { p50: quantile(sorted, 0.5), p95: quantile(sorted, 0.95), cases: list.length }];
        });
      return { latency: Object.fromEntries(latency), usage: Object.fromEntries(usage) };
    },
  };
}

import type { GroupSummary, MetricSummary, Summary } from "../../analysis/summary.js";
import { addUsage, type Usage } from "../../models/call.js";
import type { Manifest } from "../../run/manifest.js";
import { formatCost, formatDuration } from "./numbers.js";
import { formatCount, type Translate } from "./translator.js";

export interface MetricRow {
  /** Absent for the pass rate. */
  metric?: string;
  label: string;
  lowerIsBetter: boolean;
  of(group: GroupSummary): MetricSummary;
}

const NOTHING: MetricSummary = { mean: null, low: null, high: null, scored: 0, notApplicable: 0, errors: 0 };

/** The rows of a category-by-metric table: the pass rate, then each metric. */
export function metricRows({ metrics }: Pick<Manifest, "metrics">, t: Translate): MetricRow[] {
  return [
    { label: t("pass rate", "通过率"), lowerIsBetter: false, of: (group) => group.pass },
    ...metrics.map(({ name, better }) => ({
      metric: name,
      label: name,
      lowerIsBetter: better === "lower",
      of: (group: GroupSummary) => group.metrics[name] ?? NOTHING,
    })),
  ];
}

/** All the groups in their own order or, if they are too many, those with the lowest pass rates. */
export function weakestGroups(groups: Record<string, GroupSummary>, limit: number): [string, GroupSummary][] {
  const entries = Object.entries(groups);
  if (entries.length <= limit) return entries;
  return entries.sort(([, a], [, b]) => (a.passRate ?? 2) - (b.passRate ?? 2) || b.cases - a.cases).slice(0, limit);
}

/** The note to go with `weakestGroups`, if it left any out. */
export function describeWeakest(groups: Record<string, GroupSummary>, limit: number, t: Translate): string[] {
  const total = Object.keys(groups).length;
  if (total <= limit) return [];
  return [
    t(
      `These are the ${limit} of ${total} with the lowest pass rates. summary.csv has them all.`,
      `共 ${total} 组，这里只列出通过率最低的 ${limit} 组，完整结果见 summary.csv。`,
    ),
  ];
}

/** Latency and usage by stage, with a heading row, and a total where models were used. */
export function stageTable(
  { latency, usage, currency }: Pick<Summary, "latency" | "usage" | "currency">,
  t: Translate,
): string[][] {
  const usages = new Map(Object.entries(usage));
  const latencies = new Map(Object.entries(latency));
  const usageCells = (used: Usage | undefined): string[] =>
    used
      ? [
          ...[used.requests, used.cacheHits, used.promptTokens, used.completionTokens].map(formatCount),
          formatCost(used.cost, currency, t),
        ]
      : Array(usages.size > 0 ? 5 : 0).fill("");
  const usageHeadings = [
    t("requests", "请求"),
    t("cached", "缓存"),
    t("tokens in", "输入 token"),
    t("out", "输出"),
    t("cost", "费用"),
  ];
  const rows = [...new Set([...latencies.keys(), ...usages.keys()])].map((stage) => {
    const times = latencies.get(stage);
    return [
      stage,
      ...(times ? [times.p50, times.p95].map(formatDuration) : ["", ""]),
      ...usageCells(usages.get(stage)),
    ];
  });
  if (usages.size > 1) rows.push([t("total", "合计"), "", "", ...usageCells([...usages.values()].reduce(addUsage))]);
  return [[t("stage", "阶段"), "p50", "p95", ...(usages.size > 0 ? usageHeadings : [])], ...rows];
}

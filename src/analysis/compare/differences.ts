import type { MetricInfo } from "../../metrics/score.js";
import { ALPHA, holm } from "../../stats/holm.js";
import { mcnemar } from "../../stats/mcnemar.js";
import { pairedInterval, pairedTest } from "../../stats/paired-test.js";
import { type Difference, PASS_RATE } from "./comparison.js";
import { groupPairs, type Pair } from "./pair-cases.js";
import { type CaseRecord, isDecided } from "./snapshot.js";

type Measured = Omit<Difference, "p" | "adjustedP" | "verdict">;
type Read = (record: CaseRecord) => number | null | undefined;

/** A metric that both runs have, with its place in each one's scores. */
export interface SharedMetric extends MetricInfo {
  before: number;
  after: number;
}

/**
 * The pass rate against each earlier run, overall and by category. The tests for a drop are one family, so that
 * together they raise a false alarm on at most 5% of nights. `alongside` is how many such families are made at once.
 */
export function passRateDifferences(pairings: Pair[][], alongside: number): Difference[][] {
  const passed: Read = ({ result }) => (isDecided(result) ? Number(result === "pass") : null);
  const tables = pairings.map((pairs) =>
    groupPairs(pairs).flatMap(
      ([category, group]) => measure(group, passed, passed, { name: PASS_RATE, better: "higher" }, category)?.row ?? [],
    ),
  );
  const rows = tables.flat();
  const drops = holm(rows.map((row) => mcnemar(row.worsened, row.improved)));
  const rises = holm(rows.map((row) => mcnemar(row.improved, row.worsened)));
  let index = 0;
  return tables.map((table) =>
    table.map((row) => {
      const rose = row.improved > row.worsened;
      const p = mcnemar(Math.max(row.improved, row.worsened), Math.min(row.improved, row.worsened));
      return withVerdict(row, p, ((rose ? rises : drops)[index++] ?? 1) * alongside, rose);
    }),
  );
}

/** Every metric, overall and by category, as one family of two-sided tests. */
export function metricDifferences(pairs: Pair[], metrics: SharedMetric[], alongside: number): Difference[] {
  const tests = groupPairs(pairs).flatMap(([category, group]) =>
    metrics.flatMap((metric) => {
      const before: Read = ({ scores }) => scores[metric.before];
      const after: Read = ({ scores }) => scores[metric.after];
      const measured = measure(group, before, after, metric, category);
      if (!measured) return [];
      const { row, differences } = measured;
      return { row, p: pairedTest(differences), rose: row.change > 0 === (metric.better === "higher") };
    }),
  );
  const adjusted = holm(tests.map(({ p }) => p));
  return tests.map(({ row, p, rose }, index) => withVerdict(row, p, (adjusted[index] ?? 1) * alongside, rose));
}

function measure(
  pairs: Pair[],
  readBefore: Read,
  readAfter: Read,
  metric: Pick<MetricInfo, "name" | "better">,
  category: string | null,
): { row: Measured; differences: number[] } | undefined {
  const differences: number[] = [];
  const sums = { before: 0, after: 0, ups: 0, downs: 0 };
  for (const pair of pairs) {
    const before = readBefore(pair.before);
    const after = readAfter(pair.after);
    if (typeof before !== "number" || typeof after !== "number") continue;
    differences.push(after - before);
    sums.before += before;
    sums.after += after;
    if (after > before) sums.ups++;
    if (after < before) sums.downs++;
  }
  const n = differences.length;
  if (n === 0) return undefined;
  const [improved, worsened] = metric.better === "higher" ? [sums.ups, sums.downs] : [sums.downs, sums.ups];
  const means = { before: sums.before / n, after: sums.after / n, change: (sums.after - sums.before) / n };
  const row = { metric: metric.name, category, pairs: n, ...means, ...pairedInterval(differences), worsened, improved };
  return { row, differences };
}

function withVerdict(row: Measured, p: number, adjustedP: number, isBetter: boolean): Difference {
  const direction = isBetter ? "better" : "worse";
  return { ...row, p, adjustedP: Math.min(1, adjustedP), verdict: adjustedP <= ALPHA ? direction : "no_clear_change" };
}

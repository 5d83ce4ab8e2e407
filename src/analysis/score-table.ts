import { op, table } from "arquero";
import { CAUSES, type Cause } from "../diagnosis/causes.js";
import type { CaseResult } from "../run/case-result.js";
import { groupValues } from "./group-values.js";
import { type ScoreCell, summariseScores } from "./summarise-scores.js";
import type { GroupSummary } from "./summary.js";
import { tenthOf } from "./tenth-of.js";

const USUAL_CATEGORIES = ["normal", "ambiguous", "oos", "adversarial"];

type Columns = { pass: ScoreCell[]; cause: (Cause | "")[] } & Record<`score${number}`, ScoreCell[]>;

/** Each case's scores and outcome, without its text. Columns are numbered, so that users' names never become code. */
export class ScoreTable {
  readonly #columns: Columns = { pass: [], cause: [] };
  readonly #groups = new Map<string, { rows: number[]; values: string[] }>();

  constructor(
    private readonly metrics: readonly string[],
    fields: readonly string[],
  ) {
    for (const index of metrics.keys()) this.#columns[`score${index}`] = [];
    for (const field of fields) this.#groups.set(field, { rows: [], values: [] });
  }

  add(result: CaseResult): void {
    const { outcome, cause } = result.diagnosis;
    for (const [field, { rows, values }] of this.#groups) {
      for (const value of groupValues(result, field)) {
        rows.push(this.#columns.pass.length);
        values.push(value);
      }
    }
    const unscored = result.errors ? "error" : "not_applicable";
    this.#columns.pass.push(outcome === "unscored" ? unscored : Number(outcome === "pass"));
    this.#columns.cause.push(cause ?? "");
    for (const [index, metric] of this.metrics.entries()) {
      const score = result.scores[metric];
      this.#columns[`score${index}`]?.push(
        score?.status === "scored" ? score.value : (score?.status ?? "not_applicable"),
      );
    }
  }

  overall(): GroupSummary {
    return this.#summarise(this.#columns);
  }

  groupedBy(field: string): Record<string, GroupSummary> {
    const { rows = [], values = [] } = this.#groups.get(field) ?? {};
    const lists = Object.fromEntries(Object.keys(this.#columns).map((column) => [column, op.array_agg(column)]));
    // A case with several tags is a row under each.
    const groups = table(this.#columns).reify(rows).assign({ group: values }).groupby("group").rollup(lists);
    const summaries = (groups.objects() as (Columns & { group: string })[])
      .sort((a, b) => usualPlace(a.group) - usualPlace(b.group) || (a.group < b.group ? -1 : 1))
      .map((columns) => [columns.group, this.#summarise(columns)]);
    return Object.fromEntries(summaries);
  }

  distributions(): Record<string, number[]> {
    return this.#byMetric(this.#columns, (cells) => {
      const counts = Array<number>(10).fill(0);
      for (const cell of cells) if (typeof cell === "number") counts[tenthOf(cell)] = (counts[tenthOf(cell)] ?? 0) + 1;
      return counts;
    });
  }

  #summarise(columns: Columns): GroupSummary {
    const pass = summariseScores(columns.pass);
    const passes = columns.pass.filter((cell) => cell === 1).length;
    return {
      cases: columns.pass.length,
      passRate: pass.mean,
      pass,
      outcomes: { pass: passes, fail: pass.scored - passes, unscored: pass.notApplicable + pass.errors },
      metrics: this.#byMetric(columns, summariseScores),
      causes: countCauses(columns.cause),
    };
  }

  #byMetric<Value>(columns: Columns, reduce: (cells: ScoreCell[]) => Value): Record<string, Value> {
    return Object.fromEntries(this.metrics.map((metric, index) => [metric, reduce(columns[`score${index}`] ?? [])]));
  }
}

function usualPlace(group: string): number {
  return USUAL_CATEGORIES.includes(group) ? USUAL_CATEGORIES.indexOf(group) : USUAL_CATEGORIES.length;
}

function countCauses(causes: readonly (Cause | "")[]): GroupSummary["causes"] {
  const counts = new Map(Object.keys(CAUSES).map((cause) => [cause, 0]));
  for (const cause of causes) if (cause) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  return Object.fromEntries([...counts].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a));
}

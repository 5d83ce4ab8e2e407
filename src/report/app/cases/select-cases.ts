import { tenthOf } from "../../../analysis/tenth-of.js";
import { CAUSES } from "../../../diagnosis/causes.js";
import type { Manifest } from "../../../run/manifest.js";
import type { CaseRow } from "../../html/page-data.js";
import type { Choices } from "../view.js";
import { FLAGS } from "./flags.js";

const searchTexts = new WeakMap<CaseRow, string>();
const collator = new Intl.Collator(undefined, { numeric: true });

/** The cases that match every filter, in the chosen order. `rows` come worst first, and ties keep that order. */
export function selectCases(rows: CaseRow[], { metrics, groupBy }: Manifest, choices: Choices): CaseRow[] {
  const { outcome, stage, cause, category, field, value = "", metric, tenth, grade, sort } = choices;
  const words = fold(choices.q ?? "").match(/\S+/g) ?? [];
  const flag = FLAGS.get(choices.flag);
  const column = metrics.findIndex(({ name }) => name === metric);
  const hasScore = ({ scores: { [column]: score } }: CaseRow): boolean =>
    tenth ? typeof score === "number" && tenthOf(score) === Number(tenth) : score !== "n/a";
  const matching = rows.filter(
    (row) =>
      (!outcome || row.outcome === outcome) &&
      (!cause || row.cause === cause) &&
      (!stage || (row.cause && CAUSES[row.cause].stage === stage)) &&
      (!category || row.category === category) &&
      (!field || row.groups[groupBy.indexOf(field)]?.includes(value)) &&
      (!grade || row.grade === grade) &&
      (!flag || flag.holds(row)) &&
      (column < 0 || hasScore(row)) &&
      words.every((word) => searchText(row).includes(word)),
  );
  const key = sort?.replace(/^-/, "");
  if (key === "id" || key === "question" || key === "category")
    matching.sort((a, b) => collator.compare(a[key], b[key]));
  else if (key === "cause") matching.sort((a, b) => collator.compare(a.cause ?? a.outcome, b.cause ?? b.outcome));
  else if (column >= 0 && key !== "outcome") {
    const sign = metrics[column]?.better === "lower" ? -1 : 1;
    const merit = ({ scores: { [column]: score } }: CaseRow): number =>
      typeof score === "number" ? sign * score : -Number.MAX_VALUE;
    matching.sort((a, b) => merit(a) - merit(b));
  }
  return sort?.startsWith("-") ? matching.reverse() : matching;
}

/** Full-width and half-width forms match each other, as do upper and lower case. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

export function searchText(row: CaseRow): string {
  let text = searchTexts.get(row);
  if (text === undefined) {
    text = fold([row.id, row.question, row.answer ?? "", row.category, ...(row.tags ?? [])].join("\n"));
    searchTexts.set(row, text);
  }
  return text;
}

import type { Score } from "../../metrics/score.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import type { CaseFile } from "../case-file.js";
import { BYTE_ORDER_MARK, type CsvValue, csvRow } from "./csv-row.js";

type Column = [heading: string, read: (result: CaseResult) => CsvValue];

const field = (name: keyof CaseResult): Column => [name, (result) => result[name]];

export function casesCsv({ metrics, language }: Manifest): CaseFile {
  const columns: Column[] = [
    ...(["id", "category", "question"] as const).map(field),
    ["outcome", ({ diagnosis }) => diagnosis.outcome],
    ["stage", ({ diagnosis }) => diagnosis.stage],
    ["cause", ({ diagnosis }) => diagnosis.cause],
    ["why", ({ diagnosis }) => diagnosis.evidence?.[language]],
    ["inferred", ({ diagnosis }) => diagnosis.inferred],
    ...(["answer", "reference"] as const).map(field),
    ...metrics.map(({ name }): Column => [name, ({ scores }) => scoreCell(scores[name])]),
    field("errors"),
    ["doubts", ({ diagnosis }) => diagnosis.doubts?.map((doubt) => doubt[language])],
    ...(["tags", "difficulty", "answerable", "relevantIds", "referenceContexts", "mustContain"] as const).map(field),
    ...(["history", "contexts", "grounding", "confidence", "metadata"] as const).map(field),
  ];
  return {
    name: "cases.csv",
    head: BYTE_ORDER_MARK + csvRow(columns.map(([heading]) => heading)),
    add: (result) => csvRow(columns.map(([, read]) => read(result))),
    tail: () => [],
  };
}

/** Words, which a spreadsheet's AVERAGE leaves out. */
function scoreCell(score: Score | undefined): CsvValue {
  if (score?.status === "scored") return score.value;
  return score?.status === "error" ? "error" : "n/a";
}

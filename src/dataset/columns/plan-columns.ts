import { InputError } from "../../errors.js";
import { isPromptfooCheck } from "../cells/promptfoo-checks.js";
import type { ColumnSettings, Field } from "../dataset-options.js";
import { type KnownName, knownName, type Meaning, plainName } from "./column-names.js";
import { nestedName } from "./nested-columns.js";

export interface ColumnPlan {
  /** The column that holds each field. */
  fields: Partial<Record<Field, string>>;
  /** The columns kept as metadata. */
  others: string[];
  /** DeepEval joins a list's items with "|". */
  joinsWithPipes: boolean;
  /** open-rag-eval has a row for each passage. */
  rowForEachPassage: boolean;
}

/** The file's columns, each with a value from its first rows. */
export type ColumnSample = ReadonlyMap<string, unknown>;

type Candidate = KnownName & { column: string };

const FILE_NAME = /\.(md|txt|pdf|docx?|html?|xlsx?|pptx?)\b/i;

/** Decides what each of a row's columns means, in the light of the other columns of its file. */
export function planColumns(
  own: readonly string[],
  sample: ColumnSample,
  settings: ColumnSettings,
  where: string,
): ColumnPlan {
  const columns = [...new Set([...own, ...sample.keys()])];
  const candidates = columns.flatMap((column) => candidatesFor(column, columns, sample, settings));
  const names = new Set(columns.map(plainName));
  const deepEval =
    names.has("input") && ["actualoutput", "expectedoutput", "retrievalcontext"].some((name) => names.has(name));
  settleAnswers(candidates);
  settlePassages(candidates, deepEval, columns.some(isPromptfooCheck), where);

  const fields: ColumnPlan["fields"] = {};
  const ranked = candidates.filter(({ column }) => own.includes(column)).sort((a, b) => a.rank - b.rank);
  for (const { meaning, column, rank } of ranked) {
    const field = meaning as Field;
    const taken = fields[field];
    if (taken === undefined) {
      if (rank < 0 || settings[field] === undefined) fields[field] = column;
    } else if (rank <= 1 && ranked.some((other) => other.column === taken && other.rank === rank)) {
      throw new InputError(
        `${where}: "${taken}" and "${column}" could both be the ${field}. ${howToSet(field, taken)}.`,
      );
    }
  }
  const used = Object.values(fields);
  return {
    fields,
    others: own.filter((column) => !used.includes(column)),
    joinsWithPipes: deepEval,
    rowForEachPassage: names.has("queryid") && plainName(fields.contexts ?? "") === "passage",
  };
}

export function howToSet(field: Field | "metadata", column: string): string {
  return `Set \`columns: { ${field}: ${JSON.stringify(column)} }\` in the pipeline, or pass --column ${field}=${/\s/.test(column) ? JSON.stringify(column) : column}`;
}

/** Whether a setting names this column. */
export function isNamed(column: string, setting: string | undefined): boolean {
  return setting?.trim().toLowerCase() === column.trim().toLowerCase();
}

function candidatesFor(column: string, columns: string[], sample: ColumnSample, settings: ColumnSettings): Candidate[] {
  const { metadata = [], ...chosen } = settings;
  const fields = (Object.keys(chosen) as Field[]).filter((field) => isNamed(column, chosen[field]));
  if (fields.length > 0) return fields.map((meaning) => ({ meaning, column, rank: -1 }));
  if ([metadata].flat().some((name) => isNamed(column, name))) return [];
  if (column.startsWith("__") && column !== "__providerOutput") return [];
  // `source` as often says where the question came from.
  if (plainName(column) === "source" && !FILE_NAME.test(String(sample.get(column)))) return [];
  const known = knownName(column) ?? nestedName(column, columns);
  return known ? [{ ...known, column }] : [];
}

/** A bare "answer" is the system's, unless another column is. A bare "答案" is the expected one, unless another is. */
function settleAnswers(candidates: Candidate[]): void {
  const has = (meaning: Meaning): boolean => candidates.some((other) => other.meaning === meaning);
  for (const candidate of candidates) {
    if (candidate.meaning === "anyAnswer") {
      const recorded = !has("answer") && (has("reference") || has("contexts") || has("context"));
      Object.assign(candidate, { meaning: recorded ? "answer" : "reference", rank: 100 });
    } else if (candidate.meaning === "answer" && candidate.rank === 0) {
      const rival = candidates.some((other) => other.meaning === "answer" && Math.abs(other.rank) === 1);
      if (rival) Object.assign(candidate, { meaning: "reference", rank: 100 });
    }
  }
}

/** Passages beside an answer were retrieved. Beside other retrieved passages, they are the expected ones. */
function settlePassages(candidates: Candidate[], deepEval: boolean, promptfoo: boolean, where: string): void {
  const has = (meaning: Meaning): boolean => candidates.some((other) => other.meaning === meaning);
  const retrieved = !has("contexts") && (has("answer") || has("referenceContexts") || promptfoo);
  const clear = retrieved || has("contexts") || deepEval;
  const idsRetrieved = retrieved && has("passage");
  for (const candidate of candidates) {
    const { meaning, column } = candidate;
    if (meaning === "context" && !clear) {
      throw new InputError(
        `${where}: "${column}" could hold the passages that should be found, or those that were retrieved. ` +
          `${howToSet("referenceContexts", column)}; for retrieved ones, write contexts in place of referenceContexts.`,
      );
    }
    if (meaning === "context" || meaning === "passage") {
      Object.assign(candidate, {
        meaning: retrieved ? "contexts" : "referenceContexts",
        rank: meaning === "context" ? 100 : 101,
      });
    } else if (meaning === "passageId") {
      Object.assign(candidate, { meaning: idsRetrieved ? "contextIds" : "relevantIds", rank: 100 });
    }
  }
}

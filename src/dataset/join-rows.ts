import type { Row } from "../files/row.js";
import type { DraftRow } from "./draft-reader.js";
import type { Draft } from "./read-fields.js";

const LISTS = ["contexts", "contextIds", "referenceContexts", "relevantIds", "mustContain"] as const;

/**
 * Adds a row to the case above it, if it continues that case: under a question that is merged across several rows,
 * or in open-rag-eval's layout. Returns whether it did.
 */
export function joinRows(above: DraftRow, draft: Draft, row: Row): boolean {
  const { fields, rowForEachPassage } = above.plan;
  if (!rowForEachPassage && !row.mergedDown) return false;
  const merged = (column: string | undefined): boolean => row.mergedDown?.includes(column ?? "") ?? false;
  const target = above.draft;
  const run = draft.metadata?.query_run;
  if (rowForEachPassage && draft.id !== undefined && run !== undefined && String(run) !== "1") draft.id += `#${run}`;

  const sameId = draft.id === undefined || draft.id === target.id;
  const sameQuestion = rowForEachPassage
    ? (draft.question ?? above.question) === above.question
    : merged(fields.question);
  if (!sameQuestion || !sameId || (draft.answer && target.answer && draft.answer !== target.answer)) return false;

  for (const field of LISTS) {
    const more = draft[field];
    const list = target[field] ?? [];
    if (Array.isArray(more) && Array.isArray(list) && !merged(fields[field]))
      Object.assign(target, { [field]: [...list, ...more] });
  }
  if (draft.reference && draft.reference !== target.reference) {
    target.reference = target.reference ? `${target.reference}\n${draft.reference}` : draft.reference;
  }
  if (draft.answer) target.answer = draft.answer;
  return true;
}

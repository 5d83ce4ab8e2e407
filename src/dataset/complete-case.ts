import { InputError } from "../errors.js";
import type { Row } from "../files/row.js";
import type { Case } from "./case.js";
import { standardCategory } from "./cells/category-names.js";
import type { Passage } from "./passage.js";
import type { Draft } from "./read-fields.js";
import { relevanceGrades } from "./relevance-grades.js";

/** What people type as the expected answer of a question that should get none. */
const SHOULD_REFUSE = /^[[(（【]?((应该?|需要?)?(拒答|拒绝回答)|(should )?refuse|refusal)[\])）】]?[.。]?$/i;
const NO_ANSWER = /^(无|没有|无答案|none)$/i;

/** Fills in the defaults, and leaves out what is empty. */
export function completeCase(draft: Draft, id: string, question: string, row: Pick<Row, "where" | "sheet">): Case {
  const category = categoryOf(draft, row);
  const refuses = SHOULD_REFUSE.test(draft.reference ?? "");
  const hasNone = refuses || (category === "adversarial" && NO_ANSWER.test(draft.reference ?? ""));
  const reference = hasNone ? undefined : draft.reference;
  const unlabelledAttack = category === "adversarial" && !reference && relevanceGrades(draft).size === 0;
  const outOfScope = refuses || unlabelledAttack || category === "oos" || sheetCategory(row.sheet) === "oos";
  const answerable = draft.answerable ?? !outOfScope;
  const item: Case = { id, question, category, answerable };
  if (draft.tags?.length) item.tags = draft.tags;
  if (draft.difficulty) item.difficulty = draft.difficulty;
  if (reference) item.reference = reference;
  if (draft.relevantIds && Object.keys(draft.relevantIds).length > 0) item.relevantIds = draft.relevantIds;
  if (draft.referenceContexts?.length) item.referenceContexts = draft.referenceContexts;
  if (draft.mustContain?.length) item.mustContain = draft.mustContain;
  if (draft.history?.length) item.history = draft.history;
  if (draft.contexts || draft.contextIds) item.contexts = withIds(draft, row.where);
  if (draft.grounding?.length) item.grounding = draft.grounding;
  if (draft.answer !== undefined) item.answer = draft.answer;
  if (draft.confidence !== undefined) item.confidence = draft.confidence;
  if (draft.metadata) item.metadata = draft.metadata;
  return item;
}

export function categoryOf({ category }: Draft, row: Pick<Row, "sheet">): string {
  return category === undefined ? (sheetCategory(row.sheet) ?? "normal") : (standardCategory(category) ?? category);
}

/** A workbook's only table is usually named after the file, so its name counts only if it is a standard category. */
function sheetCategory(sheet: Row["sheet"]): string | undefined {
  if (!sheet) return undefined;
  const meaningless = sheet.alone || /^(sheet|工作表) ?\d*$/i.test(sheet.name);
  return standardCategory(sheet.name) ?? (meaningless ? undefined : sheet.name);
}

function withIds({ contexts = [], contextIds = [] }: Draft, where: string): Passage[] {
  if (contextIds.length === 0) return contexts;
  if (contexts.length > 0 && contexts.length !== contextIds.length) {
    throw new InputError(
      `${where}: contexts: ${contexts.length} passages have ${contextIds.length} ids. Give one id for each.`,
    );
  }
  return contextIds.map((id, index) => ({ id, text: "", ...contexts[index] }));
}

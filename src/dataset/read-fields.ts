import { InputError, messageOf } from "../errors.js";
import { isRecord, type Row } from "../files/row.js";
import type { Case } from "./case.js";
import { readHistoryCell } from "./cells/history-cell.js";
import {
  readNamesCell,
  readPassagesCell,
  readPhrasesCell,
  readRelevantIdsCell,
  unpackCell,
} from "./cells/list-cells.js";
import {
  isBlank,
  isNothing,
  readFlagCell,
  readIdCell,
  readNumberCell,
  readTextCell,
  shown,
} from "./cells/plain-cells.js";
import { isPromptfooCheck, promptfooLabels } from "./cells/promptfoo-checks.js";
import type { ColumnPlan } from "./columns/plan-columns.js";
import type { Field } from "./dataset-options.js";

/** What a row says, before any default. */
export type Draft = Partial<Case> & { contextIds?: string[] };

const ROW_NUMBER = /^(#|no\.?|index|row|序号|行号)$/i;
const METADATA = /^(additional_?)?metadata$/i;
const LABELS_IN_METADATA = ["category", "tags", "difficulty"] as const;

export function readFields(row: Row, plan: ColumnPlan): Draft {
  const draft: Draft = {};
  let column = "";
  try {
    for (const field in plan.fields) {
      column = plan.fields[field as Field] ?? "";
      readField(draft, field as Field, row.cells[column], row, plan);
    }
    const metadata: [string, unknown][] = [];
    for (column of plan.others) metadata.push(...readOther(draft, column, row.cells[column]));
    if (metadata.length === 0) return draft;
    draft.metadata = Object.fromEntries(metadata);
    for (const field of LABELS_IN_METADATA) {
      column = `metadata.${field}`;
      if (draft[field] === undefined && !plan.others.includes(field))
        readField(draft, field, draft.metadata[field], row, plan);
    }
    return draft;
  } catch (error) {
    throw new InputError(`${row.where}: ${column}: ${messageOf(error)}.`);
  }
}

function readField(draft: Draft, field: Field, value: unknown, { tabular = false }: Row, plan: ColumnPlan): void {
  if (value === undefined || value === null) return;
  if (field === "answer") draft.answer ??= readTextCell(value);
  if (field === "contexts") draft.contexts = readPassagesCell(value, plan.joinsWithPipes);
  if (field === "contextIds") draft.contextIds = isNothing(value) ? [] : readNamesCell(value);
  if (field === "question" || field === "id" ? isBlank(value) : isNothing(value)) return;
  switch (field) {
    case "id":
      draft.id = readIdCell(value);
      break;
    case "question":
      readQuestion(draft, plan.fields.question === "messages" ? unpackCell(value) : value);
      break;
    case "category":
    case "difficulty":
      draft[field] = readTextCell(value);
      break;
    case "tags":
      draft.tags = readNamesCell(value);
      break;
    case "answerable":
    case "outOfScope":
      draft.answerable = readFlagCell(value) === (field === "answerable");
      break;
    case "reference": {
      // Old Ragas files hold the reference's statements as a list, `ground_truths`.
      const parts = /s$/i.test(plan.fields.reference ?? "") ? unpackCell(value) : value;
      draft.reference = (Array.isArray(parts) ? parts.map(readTextCell).join("\n") : readTextCell(value)) || undefined;
      break;
    }
    case "relevantIds":
      draft.relevantIds = readRelevantIdsCell(value, tabular);
      break;
    case "referenceContexts":
    case "grounding":
      draft[field] =
        field === "grounding" && isRecord(value)
          ? [JSON.stringify(value)]
          : readPassagesCell(value, plan.joinsWithPipes).flatMap(({ text }) => (text.trim() ? [text] : []));
      break;
    case "mustContain":
      draft.mustContain = readPhrasesCell(value, tabular);
      break;
    case "history":
      draft.history = readHistoryCell(value);
      break;
    case "confidence":
      draft.confidence = readNumberCell(value);
  }
}

/** A whole conversation may stand for the question: its last user turn is asked, and a reply after it is the answer. */
function readQuestion(draft: Draft, value: unknown): void {
  if (typeof value === "string") {
    draft.question = value.trim();
    return;
  }
  if (!Array.isArray(value) || !value.every(isRecord)) throw new Error(`expected text, and found ${shown(value)}`);
  const turns = readHistoryCell(value);
  const last = turns.findLastIndex(({ role }) => role === "user");
  draft.question = turns[last]?.content;
  draft.history = turns.slice(0, last);
  if (last < turns.length - 1) draft.answer ??= turns.at(-1)?.content;
}

/** The metadata that a column gives. */
function readOther(draft: Draft, column: string, value: unknown): [string, unknown][] {
  if (isBlank(value) || (ROW_NUMBER.test(column) && /^\d+$/.test(String(value)))) return [];
  if (isPromptfooCheck(column)) {
    const { reference, mustContain } = promptfooLabels(column, value);
    draft.reference ??= reference;
    draft.mustContain = [...(draft.mustContain ?? []), ...mustContain];
  }
  const inner = METADATA.test(column) ? unpackCell(value) : undefined;
  if (isRecord(inner)) return Object.entries(inner);
  return [
    [
      column.replace(/^(?:__metadata:|metadata\.)(.+?)(?:\[\])?$/, "$1"),
      typeof value === "string" ? value.trim() : value,
    ],
  ];
}

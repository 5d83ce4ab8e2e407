import type { Case } from "../../dataset/case.js";
import type { CaseResult } from "../../run/case-result.js";
import type { StoredRun } from "../../run/stored-run.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Comparison, MovedCase } from "./comparison.js";

const CASES_WITH_TEXT = 50;
const LONGEST_TEXT = 2000;
const COMPARED_FIELDS = [
  "question",
  "history",
  "category",
  "answerable",
  "reference",
  "relevantIds",
  "referenceContexts",
  "mustContain",
] as const satisfies (keyof Case)[];

/** Fills in what snapshots lack: the first moved cases' questions and answers, and the fields that were edited. */
export async function addCaseText(comparison: Comparison, run: StoredRun, baseline?: StoredRun): Promise<void> {
  const shown = [comparison.broken, comparison.mended].flatMap((cases) => cases.slice(0, CASES_WITH_TEXT));
  const moved = new Map<string, MovedCase>(shown.map((each) => [each.id, each]));
  const edited = new Map(comparison.dataset.edited.map((each) => [each.id, each]));
  const wanted = new Set([...moved.keys(), ...(baseline ? edited.keys() : [])]);
  const oldFields = new Map<string, string[]>();
  for await (const result of resultsWith(wanted, baseline)) {
    const entry = moved.get(result.id);
    if (entry) entry.answerBefore = clip(result.answer);
    if (edited.has(result.id)) oldFields.set(result.id, digestFields(result));
  }
  for await (const result of resultsWith(wanted, run)) {
    const entry = moved.get(result.id);
    if (entry) Object.assign(entry, { question: clip(result.question), answerAfter: clip(result.answer) });
    const [edit, old] = [edited.get(result.id), oldFields.get(result.id)];
    if (!edit || !old) continue;
    const now = digestFields(result);
    edit.fields = COMPARED_FIELDS.filter((_, index) => now[index] !== old[index]);
  }
}

/** It stops reading at the last one. */
async function* resultsWith(ids: Set<string>, run: StoredRun | undefined): AsyncGenerator<CaseResult> {
  let left = ids.size;
  if (!run || left === 0) return;
  for await (const result of run.results()) {
    if (!ids.has(result.id)) continue;
    yield result;
    if (--left === 0) return;
  }
}

function digestFields(item: Case): string[] {
  return COMPARED_FIELDS.map((field) => fingerprint(item[field]));
}

function clip(text: string | undefined): string | undefined {
  return text && text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

import { fingerprint } from "../text/fingerprint.js";
import type { Case } from "./case.js";
import { relevanceGrades } from "./relevance-grades.js";

/** Covers the question and the labels that decide its scores: not its id, tags, metadata or recorded fields. */
export function caseFingerprint(item: Case): string {
  const labels = [
    item.category,
    item.answerable,
    item.reference ?? "",
    [...relevanceGrades(item)].sort(([a], [b]) => (a < b ? -1 : 1)),
    item.referenceContexts?.toSorted() ?? [],
    item.mustContain?.toSorted() ?? [],
  ];
  return fingerprint(JSON.stringify([asked(item), labels]));
}

/** The id of a case that has none. It does not depend on the row's place, so runs pair up after a reordering. */
export function derivedId(item: Pick<Case, "question" | "history">): string {
  return `q-${fingerprint(JSON.stringify(asked(item))).slice(0, 12)}`;
}

function asked({ question, history = [] }: Pick<Case, "question" | "history">): unknown[] {
  return [question, history.map(({ role, content }) => [role, content])];
}

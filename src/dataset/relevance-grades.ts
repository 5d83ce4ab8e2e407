import type { Case } from "./case.js";

/** The relevant ids with their grades. A list means grade 1, and a grade under 1 means not relevant. */
export function relevanceGrades({ relevantIds = [] }: Pick<Case, "relevantIds">): Map<string, number> {
  if (Array.isArray(relevantIds)) return new Map(relevantIds.map((id) => [id, 1]));
  return new Map(Object.entries(relevantIds).filter(([, grade]) => grade >= 1));
}

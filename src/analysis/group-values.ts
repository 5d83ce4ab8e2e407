import type { Case } from "../dataset/case.js";

/** The groups that a case falls in when tables are grouped by `field`: "tags", "difficulty" or a metadata column. */
export function groupValues(
  testCase: Pick<Case, "category" | "tags" | "difficulty" | "metadata">,
  field: string,
): string[] {
  if (field === "category") return [testCase.category];
  if (field === "tag" || field === "tags") return [...new Set(testCase.tags)];
  const { metadata = {} } = testCase;
  const value =
    field === "difficulty" ? testCase.difficulty : Object.hasOwn(metadata, field) ? metadata[field] : undefined;
  const values = [value].flat().filter((item) => item !== undefined && item !== null && item !== "");
  return [...new Set(values.map((item) => (typeof item === "object" ? JSON.stringify(item) : String(item))))];
}

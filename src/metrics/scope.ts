import { z } from "zod";
import type { Case } from "../dataset/case.js";
import { standardCategory } from "../dataset/cells/category-names.js";

/** One text or several. YAML reads 30 as a number, which is taken as it was meant. */
export const textsSchema = z.preprocess(
  (given: string | number | readonly (string | number)[]) =>
    [given].flat().map((item) => (Number.isSafeInteger(item) ? String(item) : item)),
  z
    .array(
      z.string({ error: "expected text; put it in quotes" }).refine((text) => text.trim() !== "", "must not be empty"),
    )
    .min(1),
);

/** Limits a rule or a rubric to some cases. With both given, a case must match both. */
export const scopeShape = { categories: textsSchema.optional(), tags: textsSchema.optional() };

export interface Scope {
  categories?: string[];
  tags?: string[];
}

export function skipOutside({ categories, tags }: Scope, testCase: Case): string | undefined {
  if (
    categories &&
    !sharesOne(
      categories.flatMap((name) => [name, standardCategory(name) ?? name]),
      [testCase.category],
    )
  )
    return `only for category ${categories.join(", ")}`;
  return tags && !sharesOne(tags, testCase.tags ?? []) ? `only for tag ${tags.join(", ")}` : undefined;
}

function sharesOne(wanted: string[], given: string[]): boolean {
  return wanted.some((name) => given.some((other) => other.toLowerCase() === name.toLowerCase()));
}

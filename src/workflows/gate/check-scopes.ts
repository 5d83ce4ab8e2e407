import type { Dataset } from "../../dataset/dataset.js";
import { InputError } from "../../errors.js";
import { type Scope, skipOutside } from "../../metrics/scope.js";
import type { MetricInfo } from "../../metrics/score.js";
import type { RunSettings } from "../../run/settings.js";

const MOST_NAMED = 20;

/** Refuses a rule or a rubric of this run that applies to no case: it would look like a check that held. */
export async function checkScopes(
  { rules, rubrics }: Pick<RunSettings, "rules" | "rubrics">,
  metrics: MetricInfo[],
  dataset: Dataset,
): Promise<void> {
  const declared: (Scope & { name: string })[] = [...rules, ...rubrics];
  let unused = declared.filter(
    ({ name, categories, tags }) => (categories || tags) && metrics.some((metric) => metric.name === name),
  );
  if (unused.length === 0) return;
  const seen = { categories: new Set<string>(), tags: new Set<string>() };
  for await (const testCase of dataset.cases()) {
    unused = unused.filter((scope) => skipOutside(scope, testCase) !== undefined);
    if (unused.length === 0) return;
    seen.categories.add(testCase.category);
    for (const tag of testCase.tags ?? []) seen.tags.add(tag);
  }
  const problems = unused.map((scope) => {
    const fields = (["categories", "tags"] as const).filter((field) => scope[field]);
    const wanted = fields.map((field) => `${field} ${JSON.stringify(scope[field])}`).join(" and ");
    const known = fields.map((field) => `${field}: ${[...seen[field]].slice(0, MOST_NAMED).join(", ") || "none"}`);
    return `${scope.name} applies to no case: none matches its ${wanted}. Correct or remove it. The dataset has ${known.join("; ")}.`;
  });
  throw new InputError(problems.join("\n"));
}

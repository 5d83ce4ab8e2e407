import { summarise } from "../../src/analysis/summarise.js";
import { writeAtomically } from "../../src/files/write-atomically.js";
import type { CaseResult } from "../../src/run/case-result.js";
import { storedRun } from "../../src/run/store/open-run.js";
import { resultsPath } from "../../src/run/store/read-results.js";
import { type Evaluation, evaluate } from "../../src/workflows/evaluate.js";

/** The English demo's results, repeated. No two passages are alike, so the page can store none of them just once. */
export async function largeRun(cases: number, out: string): Promise<Evaluation> {
  const demo = await evaluate("pipelines/handbook-en.yaml", { out });
  const originals: CaseResult[] = [];
  for await (const result of demo.results()) originals.push(result);
  function* lines(): Iterable<string> {
    for (let index = 0; index < cases; index++) {
      const result = originals[index % originals.length];
      const contexts = result.contexts?.map((passage) => ({ ...passage, text: `${passage.text} (${index})` }));
      yield `${JSON.stringify({ ...result, id: `case-${index}`, question: `${result.question} (${index})`, contexts })}\n`;
    }
  }
  await writeAtomically(resultsPath(demo.dir), lines());
  const run = storedRun(demo.dir, { ...demo.manifest, dataset: { ...demo.manifest.dataset, cases } });
  return { ...run, summary: { ...(await summarise(run)), gate: demo.summary.gate } };
}

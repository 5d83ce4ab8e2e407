import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { alignClaim } from "../../src/judges/builtin/align-claim.js";
import { claimFeatures } from "../../src/judges/builtin/claim-features.js";
import { createBuiltinJudge } from "../../src/judges/builtin/create-builtin-judge.js";
import { readQuestion } from "../../src/judges/builtin/read-question.js";
import { indexPassages, readSentence } from "../../src/judges/builtin/sources.js";
import { WEIGHTS } from "../../src/judges/builtin/weights.js";
import { judgeRows } from "./judge-rows.js";
import { loadSets, type Row } from "./rows.js";

interface Example {
  /** One vector for each claim that is left to the model. */
  claims: number[][];
  breaksRule: boolean;
  positive: boolean;
  /** Every set, and each class within it, counts the same. */
  weight: number;
}

const NAMES = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
const STEPS = 2000;
const STEP_SIZE = 0.3;
const MOMENTUM = 0.9;
const PENALTY = 0.001;
/** An answer is as bad as its worst claim. This smooths that maximum, so that it has a gradient. */
const SHARPNESS = 4;

async function examplesOf(rows: Row[], sets: number): Promise<Example[]> {
  const evidence = await judgeRows(createBuiltinJudge(), rows, 1);
  return rows.map(({ contexts, question: asked, positive }, place) => {
    const found = evidence[place];
    if (found instanceof Error) throw found;
    const sources = indexPassages(contexts);
    const question = readQuestion(asked, []);
    const aligned = (found?.claims ?? [])
      .map(({ text }) => readSentence(text))
      .map((claim) => ({ claim, alignment: alignClaim(claim, sources, question) }))
      .filter(({ alignment }) => !alignment.isVerbatim && alignment.evidence.length > 0);
    return {
      claims: aligned.map(({ claim, alignment }) => {
        const features = claimFeatures(claim, alignment, sources, question);
        return NAMES.map((name) => features[name]);
      }),
      breaksRule: aligned.some(({ alignment }) => alignment.conflict || alignment.strays.length > 0),
      positive,
      weight: 1 / (2 * sets * rows.filter((row) => row.positive === positive).length),
    };
  });
}

/** Logistic regression on each answer's worst claim, by gradient descent. */
function fit(examples: Example[]): number[] {
  let weights = NAMES.map(() => 0);
  let velocity = NAMES.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => (NAMES[at] === "constant" ? 0 : 2 * PENALTY * weight));
    for (const { claims, positive, weight } of examples) {
      const pulls = claims.map((claim) =>
        Math.exp(SHARPNESS * claim.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0)),
      );
      const total = pulls.reduce((sum, pull) => sum + pull, 0);
      const error = weight * (1 / (1 + total ** (-1 / SHARPNESS)) - Number(positive));
      for (const [place, claim] of claims.entries())
        for (let at = 0; at < claim.length; at++)
          gradient[at] = (gradient[at] ?? 0) + (error * (claim[at] ?? 0) * (pulls[place] ?? 0)) / total;
    }
    velocity = velocity.map((speed, at) => MOMENTUM * speed - STEP_SIZE * (gradient[at] ?? 0));
    weights = weights.map((weight, at) => weight + (velocity[at] ?? 0));
  }
  return weights;
}

const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
const sets = await loadSets(data ?? "", "faithfulness");
if (sets.length === 0) throw new Error("--data must name the folder that holds faithfulness/.");
const examples: Example[] = [];
for (const { rows } of sets)
  examples.push(
    ...(await examplesOf(
      rows.filter((row) => !row.heldBack),
      sets.length,
    )),
  );

const weights = fit(examples.filter(({ claims, breaksRule }) => claims.length > 0 && !breaksRule));
const total = (some: Example[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
const ruled = examples.filter(({ breaksRule }) => breaksRule);
const rounded = (value = 0): number => Number(value.toFixed(2));
const source = `// Written by \`npm run bench:judges:fit\`, from the labelled rows that are not held back.

export const WEIGHTS = {
${NAMES.map((name, at) => `  ${name}: ${rounded(weights[at])},`).join("\n")}
};

/** How often people flagged an answer with a changed number, unit, name or negation. */
export const BROKEN_RULE_DOUBT = ${rounded(total(ruled.filter(({ positive }) => positive)) / total(ruled))};
`;
await writeFile(new URL("../../src/judges/builtin/weights.ts", import.meta.url), source);
console.log(source);

import { summarise } from "../src/analysis/summarise.js";
import type { Summary } from "../src/analysis/summary.js";
import type { CaseResult } from "../src/run/case-result.js";
import type { Manifest } from "../src/run/manifest.js";
import type { StoredRun } from "../src/run/stored-run.js";
import { tempDir } from "./temp-dir.js";

/** A run made of the given results, in an empty folder, with its real summary. */
export async function sampleRun(
  results: CaseResult[],
  change: Partial<Manifest> = {},
): Promise<StoredRun & { summary: Summary }> {
  const run = {
    dir: tempDir(),
    manifest: sampleManifest({ dataset: { name: "cases", cases: results.length, columns: {} }, ...change }),
    async *results() {
      yield* results;
    },
  };
  return { ...run, summary: { ...(await summarise(run)), gate: { status: "pass", findings: [], rules: 0 } } };
}

export function sampleManifest(change: Partial<Manifest> = {}): Manifest {
  return {
    formatVersion: 1,
    runId: "run-1",
    pipeline: "library",
    startedAt: "2026-03-01T02:00:00.000Z",
    finishedAt: "2026-03-01T02:00:05.000Z",
    language: "en",
    k: 2,
    settings: {},
    metrics: [
      { name: "recall@2", better: "higher", judged: false },
      { name: "faithfulness", better: "higher", judged: true },
      { name: "hallucination_rate", better: "lower", judged: true },
    ],
    stages: [
      { name: "retrieve", needs: [] },
      { name: "generate", needs: ["retrieve"] },
    ],
    dataset: { name: "cases", cases: 1, columns: {} },
    judge: { name: "builtin", note: { en: "A heuristic.", zh: "启发式评审。" } },
    fingerprints: { dataset: "d", content: "c", pipeline: "p", checks: "k" },
    versions: {},
    endpoints: {},
    currency: "USD",
    groupBy: [],
    notices: [],
    ...change,
  };
}

/** A passed case, for `sampleManifest`. */
export function sampleResult(change: Partial<CaseResult> = {}): CaseResult {
  return {
    id: "q1",
    question: "How long is a loan?",
    category: "normal",
    answerable: true,
    fingerprint: "f",
    contexts: [{ id: "loans", text: "A loan lasts 21 days. It can be renewed twice." }],
    answer: "A loan lasts 21 days.",
    scores: {
      "recall@2": { status: "scored", value: 1 },
      faithfulness: { status: "scored", value: 1 },
      hallucination_rate: { status: "scored", value: 0 },
    },
    diagnosis: { outcome: "pass" },
    evidence: {},
    timings: { retrieve: 2, generate: 30 },
    ...change,
  };
}

/** A case with one supported, one contradicted and one unsupported claim. */
export function hallucinatedResult(change: Partial<CaseResult> = {}): CaseResult {
  const sentences = ["A loan lasts 21 days.", "The fine is $2 a day.", "Parking is free."];
  const claims = [
    { verdict: "supported", citations: [{ passage: 0, quote: "A loan lasts 21 days." }] },
    { verdict: "contradicted", citations: [{ passage: 1, quote: "The fine is $1 a day." }] },
    { verdict: "unsupported", citations: [] },
  ] as const;
  return sampleResult({
    id: "fines",
    question: "What if I am late?",
    contexts: [
      { id: "loans", text: "A loan lasts 21 days. It can be renewed twice." },
      { id: "fines", text: "Return books on time. The fine is $1 a day." },
    ],
    answer: sentences.join(" "),
    scores: {
      "recall@2": { status: "scored", value: 0.5 },
      faithfulness: { status: "scored", value: 1 / 3 },
      hallucination_rate: { status: "scored", value: 1 },
    },
    diagnosis: {
      outcome: "fail",
      stage: "generation",
      cause: "hallucinated",
      evidence: { en: "Two claims are not supported.", zh: "两条论断没有依据。" },
      failedChecks: ["faithfulness"],
    },
    evidence: {
      ranking: {
        gains: [0, 1],
        relevantRanks: [2],
        labels: [
          { label: "fines", kind: "id", grade: 1, rank: 2 },
          { label: "reminders", kind: "id", grade: 1 },
        ],
      },
      answer: {
        judge: "builtin",
        stance: "answered",
        parts: [{ text: "What if I am late?", addressed: true }],
        sentences,
        claims: claims.map(({ verdict, citations }, sentence) => {
          return { text: sentences[sentence], sentence, onTopic: true, verdict, citations: [...citations] };
        }),
      },
    },
    ...change,
  });
}

/** A case whose judge failed. */
export function erroredResult(change: Partial<CaseResult> = {}): CaseResult {
  const error = { status: "error", cause: "HTTP 500" } as const;
  return sampleResult({
    id: "errored",
    scores: { "recall@2": { status: "scored", value: 1 }, faithfulness: error, hallucination_rate: error },
    diagnosis: { outcome: "unscored" },
    errors: { judge_answer: "HTTP 500" },
    ...change,
  });
}

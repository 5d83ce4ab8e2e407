import type { CaseResult } from "../src/run/case-result.js";
import type { Manifest } from "../src/run/manifest.js";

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

import type { CaseRecord, RunIdentity, Snapshot } from "../src/analysis/compare/snapshot.js";

const RESULTS = { "+": "pass", "-": "hallucinated", r: "not_retrieved", "?": "unscored", "!": "error" } as const;

/** Each category is a string with a character for each case: + passed, - and r failed, ? unscored, ! errored. */
export function snapshotOf(
  categories: Record<string, string>,
  run: Partial<RunIdentity> = {},
  change: (record: CaseRecord, index: number) => Partial<CaseRecord> = () => ({}),
): Snapshot {
  const records = Object.entries(categories).flatMap(([category, results]) =>
    [...results].map((mark, index): CaseRecord => {
      const result = RESULTS[mark as keyof typeof RESULTS];
      const record = { id: `${category}${index}`, fingerprint: "f", category, result, scores: [] };
      return { ...record, ...change(record, index) };
    }),
  );
  const fingerprints = { dataset: "d", checks: "c", judge: "j" };
  return {
    run: { runId: "run", metrics: [], versions: {}, judge: "builtin", fingerprints, ...run },
    cases: new Map(records.map((record) => [record.id, record])),
  };
}

/** `marks(3, 2)` is "+++--". */
export function marks(passing: number, failing = 0): string {
  return "+".repeat(passing) + "-".repeat(failing);
}

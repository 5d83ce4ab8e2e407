import { z } from "zod";
import { CAUSES, type Cause } from "../../diagnosis/causes.js";
import { InputError, parseInput } from "../../errors.js";
import { readJsonLines } from "../../files/read-structured.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { FORMAT_VERSION } from "../../run/manifest.js";
import type { Snapshot } from "./snapshot.js";

const headSchema = z.object({
  ragtriageBaseline: z.literal(FORMAT_VERSION, "expected a file written by `ragtriage baseline RUN --save FILE`"),
  runId: z.string(),
  k: z.int().optional(),
  metrics: z.array(
    z.object({
      name: z.string(),
      better: z.enum(["higher", "lower"]),
      judged: z.boolean(),
      definition: z.string().optional(),
    }),
  ),
  gitCommit: z.string().optional(),
  versions: z.record(z.string(), z.string()),
  judge: z.string().nullable(),
  fingerprints: z.object({
    dataset: z.string(),
    corpus: z.string().optional(),
    judge: z.string().optional(),
    prompts: z.string().optional(),
    checks: z.string(),
  }),
});

const recordSchema = z.object({
  id: z.string(),
  fingerprint: z.string(),
  category: z.string(),
  result: z.enum(["pass", "unscored", "error", ...(Object.keys(CAUSES) as Cause[])]),
  scores: z.array(z.number().nullable()),
});

/** One case a line, in order of id, so that a change of baseline reads well as a diff. */
export async function writeBaselineFile(path: string, { run, cases }: Snapshot): Promise<void> {
  const records = [...cases.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rows = [{ ragtriageBaseline: FORMAT_VERSION, ...run }, ...records.map(({ tags: _tags, ...record }) => record)];
  await writeAtomically(
    path,
    rows.map((row) => `${JSON.stringify(row)}\n`),
  );
}

export async function readBaselineFile(path: string): Promise<Snapshot> {
  let snapshot: Snapshot | undefined;
  for await (const { cells: data, where } of readJsonLines(path, { isKnownColumn: () => true })) {
    if (snapshot) {
      const record = parseInput(recordSchema, data, where);
      if (record.scores.length !== snapshot.run.metrics.length) {
        throw new InputError(`${where}: scores: expected one for each metric of line 1. Save the baseline again.`);
      }
      snapshot.cases.set(record.id, record);
    } else {
      parseInput(headSchema.pick({ ragtriageBaseline: true }), data, where);
      const { ragtriageBaseline: _version, ...run } = parseInput(headSchema, data, where);
      snapshot = { run, cases: new Map() };
    }
  }
  if (!snapshot?.cases.size) throw new InputError(`${path} holds no cases. Save the baseline again.`);
  return snapshot;
}

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError, parseInput } from "../../src/errors.js";
import { readLines } from "../../src/files/read-lines.js";
import { seededRandom } from "../../src/stats/seeded-random.js";
import { fingerprint } from "../../src/text/fingerprint.js";

const rowSchema = z.object({
  id: z.string(),
  question: z.string().default(""),
  contexts: z.array(z.string()).default([]),
  answer: z.string(),
  faithful: z.boolean().optional(),
  refused: z.boolean().optional(),
  /** The unfaithful stretches of the answer, in code points. */
  spans: z.array(z.object({ start: z.number(), end: z.number() })).optional(),
});

export type Task = "faithfulness" | "refusal";

export interface Row extends z.output<typeof rowSchema> {
  /** The label to detect: unfaithful, or refused. */
  positive: boolean;
  /** Rows that share a question, or with no question a passage, are not independent. */
  group: string;
  /** A third of the groups, which no rule or weight is tuned on. */
  heldBack: boolean;
}

export interface LabelledSet {
  name: string;
  rows: Row[];
}

export function isHeldBack(group: string): boolean {
  return Number.parseInt(fingerprint(group).slice(0, 8), 16) % 3 === 0;
}

export async function readJsonLines<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): Promise<z.output<Schema>[]> {
  const rows: z.output<Schema>[] = [];
  for await (const line of readLines(path))
    if (line.trim()) rows.push(parseInput(schema, JSON.parse(line), `${path}, row ${rows.length + 1}`));
  return rows;
}

/** Every set in DATA/TASK. Rows come in a fixed random order, so that any first N are a fair sample. */
export async function loadSets(data: string, task: Task): Promise<LabelledSet[]> {
  const files = await readdir(join(data, task)).catch(() => []);
  const sets = files.filter((file) => file.endsWith(".jsonl")).sort();
  return Promise.all(
    sets.map(async (file) => {
      const random = seededRandom(1);
      const rows = (await readJsonLines(join(data, task, file), rowSchema)).map((row) => {
        const label = task === "faithfulness" ? row.faithful : row.refused;
        if (label === undefined) throw new InputError(`${file}, row ${row.id}: it has no label for ${task}.`);
        const group = row.question || (row.contexts[0] ?? row.id);
        const positive = task === "faithfulness" ? !label : label;
        return { order: random(), row: { ...row, positive, group, heldBack: isHeldBack(group) } };
      });
      return { name: file.replace(/\.jsonl$/, ""), rows: rows.sort((a, b) => a.order - b.order).map(({ row }) => row) };
    }),
  );
}

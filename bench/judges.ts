import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { InputError, parseInput } from "../src/errors.js";
import { judgeSpecSchema } from "../src/judges/judge-spec.js";
import { printAgreement } from "./judges/agreement.js";
import { printPlantedFaults } from "./judges/planted-faults.js";
import { loadSets } from "./judges/rows.js";
import { reportBadInput, withJudge } from "./judges/run-bench.js";
import { printPairwise } from "./pairwise.js";

const optionsSchema = z.strictObject({
  data: z.string({ error: "name the folder that holds faithfulness/ and refusal/" }),
  judge: z.string().default("builtin"),
  "judge-url": z.string().optional(),
  sample: z.coerce.number().int().positive().optional(),
  concurrency: z.coerce.number().int().positive().default(8),
  tasks: z
    .string()
    .default("faithfulness,refusal")
    .transform((list) => list.split(","))
    .pipe(z.array(z.enum(["faithfulness", "refusal", "planted", "pairwise"]))),
});

async function main(): Promise<void> {
  const flags = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, { type: "string" as const }]));
  const options = parseInput(optionsSchema, { ...parseArgs({ options: flags }).values }, "bench:judges");
  const { data, sample, concurrency } = options;
  const spec = parseInput(
    judgeSpecSchema,
    options.judge.startsWith("{") ? JSON.parse(options.judge) : options.judge,
    "--judge",
  );
  // Without the cache, cases a second is the judge's own speed.
  await withJudge(spec, { cache: false, concurrency, judgeUrl: options["judge-url"] }, async (judge) => {
    for (const task of options.tasks) {
      if (task === "planted") {
        await printPlantedFaults(data, judge, sample);
        continue;
      }
      if (task === "pairwise") {
        await printPairwise(data, judge, { sample, concurrency });
        continue;
      }
      const sets = (await loadSets(data, task)).map(({ name, rows }) => ({ name, rows: rows.slice(0, sample) }));
      if (sets.length === 0)
        throw new InputError(`No .jsonl file in ${join(data, task)}. Check --data, or set --tasks.`);
      await printAgreement(task, sets, judge, concurrency);
    }
  });
}

await main().catch(reportBadInput);

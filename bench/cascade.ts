import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { InputError, parseInput } from "../src/errors.js";
import { printCurve } from "./cascade/print-curve.js";
import { loadSets } from "./judges/rows.js";
import { reportBadInput, withJudge } from "./judges/run-bench.js";

const optionsSchema = z.strictObject({
  data: z.string({ error: "name the folder that holds faithfulness/" }),
  judge: z.string().default("builtin"),
  sample: z.coerce.number().int().positive().optional(),
});

async function main(): Promise<void> {
  const flags = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, { type: "string" as const }]));
  const options = parseInput(optionsSchema, { ...parseArgs({ options: flags }).values }, "bench:cascade");
  const sets = (await loadSets(options.data, "faithfulness")).map(({ rows }) => rows.slice(0, options.sample));
  if (sets.length === 0) throw new InputError(`No .jsonl file in ${join(options.data, "faithfulness")}. Check --data.`);
  await withJudge(options.judge, {}, async (judge) => {
    await printCurve(judge, sets.flat());
  });
}

await main().catch(reportBadInput);

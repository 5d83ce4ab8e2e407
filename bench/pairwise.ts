import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { z } from "zod";
import { estimateByCase } from "../src/analysis/pairwise/estimate-by-case.js";
import { measureBiases } from "../src/analysis/pairwise/measure-biases.js";
import type { Estimate } from "../src/analysis/pairwise/pairwise-result.js";
import { forEachConcurrently } from "../src/dag/for-each-concurrently.js";
import { InputError } from "../src/errors.js";
import type { Judge } from "../src/judges/judge.js";
import { judgePair, type PairVerdict } from "../src/judges/pairwise/judge-pair.js";
import { plainCall } from "../src/models/call.js";
import { formatInterval } from "../src/report/wording/numbers.js";
import { fingerprint } from "../src/text/fingerprint.js";
import { printTable } from "./judges/print-table.js";
import { readJsonLines } from "./judges/rows.js";

const rowSchema = z.object({
  id: z.string(),
  question: z.string(),
  reference: z.string().optional(),
  a: z.string(),
  b: z.string(),
  winner: z.enum(["a", "b", "tie"]),
});

type Row = z.output<typeof rowSchema>;
type Judged = Row & { lengths: [number, number]; verdict: PairVerdict };

/** A judge's agreement with people's choices between two answers, on each set in DATA/pairwise. */
export async function printPairwise(
  data: string,
  judge: Judge,
  { sample, concurrency }: { sample?: number; concurrency: number },
): Promise<void> {
  const [model] = judge.models;
  if (!model) throw new InputError(`The pairwise task needs a chat model, and the judge ${judge.name} has none.`);
  const folder = join(data, "pairwise");
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith(".jsonl")).sort();
  if (files.length === 0) throw new InputError(`No .jsonl file in ${folder}. Check --data, or set --tasks.`);

  const table: string[][] = [];
  for (const file of files) {
    const rows = await readJsonLines(join(folder, file), rowSchema);
    const chosen = rows.sort((x, y) => (fingerprint(x.id) < fingerprint(y.id) ? -1 : 1)).slice(0, sample);
    const judged: Judged[] = [];
    await forEachConcurrently(Readable.from(chosen), concurrency, async (row: Row) => {
      const verdict = await judgePair(model, { ...row, history: [], answerable: true }, plainCall());
      judged.push({ ...row, lengths: [row.a.length, row.b.length], verdict });
    });
    table.push([file.replace(/\.jsonl$/, ""), ...measures(judged)]);
  }
  const header = [
    "set",
    "pairs",
    "errors",
    "agreement",
    "without ties",
    "judge's ties",
    "first picked",
    "longer won",
    "longer won, people",
  ];
  printTable(`Pairwise: ${model.name}`, header, table);
}

function measures(all: Judged[]): string[] {
  const judged = all.filter(({ verdict }) => verdict.outcome !== "error");
  const decided = judged.filter(({ winner, verdict }) => winner !== "tie" && verdict.outcome !== "tie");
  const agrees = ({ winner, verdict }: Judged): number => Number(winner === verdict.outcome);
  const { firstPicked, longerWon } = measureBiases(judged);
  const people = measureBiases(judged.map((row) => ({ ...row, verdict: { outcome: row.winner, orders: [] } })));
  const mean = (estimate: Estimate | null): string => estimate?.mean.toFixed(2) ?? "n/a";
  const withInterval = (estimate: Estimate | null): string =>
    estimate ? `${mean(estimate)} (${formatInterval(estimate)})` : "n/a";
  return [
    String(all.length),
    String(all.length - judged.length),
    withInterval(estimateByCase(judged, agrees)),
    withInterval(estimateByCase(decided, agrees)),
    ...[
      estimateByCase(judged, ({ verdict }) => Number(verdict.outcome === "tie")),
      firstPicked,
      longerWon,
      people.longerWon,
    ].map(mean),
  ];
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../errors.js";
import { exitStatusOf } from "./exit.js";
import { fraction, loadOptions, type PipelineFlags, withPipelineFlags } from "./pipeline-flags.js";

interface RunFlags extends PipelineFlags {
  baseline?: string;
  minScore?: number;
  maxCost?: number;
  replay?: boolean;
  resume?: boolean;
  queue?: string;
  dryRun?: boolean;
  json?: boolean;
}

export function registerRun(program: Command): void {
  const command = program
    .command("run")
    .description("score a question set, and give each failure a cause")
    .argument("[pipeline|dataset]", "may be left out with --qrels and --trec-run");
  withPipelineFlags(command)
    .option("--replay", "generate each failed case again with other passages, to prove the blame")
    .option("--resume", "go on with the pipeline's newest unfinished run")
    .option("--queue <url>", 'hand the cases to "ragtriage worker" processes through this Redis server')
    .option("--dry-run", "estimate requests, tokens and cost, and call nothing")
    .option("--max-cost <amount>", "stop, ready to resume, once the run has cost this much", amount)
    .option("--baseline <run>", "gate against a run, a baseline file, latest or last-passing", pathOrName)
    .option("--min-score <x>", "exit 1 if a smaller share of cases passes", fraction)
    .option("--json", "print the summary as JSON, and nothing else")
    .action(run);
}

function pathOrName(text: string): string {
  return existsSync(text) ? resolve(text) : text;
}

function amount(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Expected a number above 0, in the pipeline's currency.");
  return Number(text);
}

async function run(source: string | undefined, flags: RunFlags): Promise<void> {
  if (source === undefined && !(flags.qrels && flags.trecRun)) {
    throw new InputError(
      'Name a pipeline or a dataset, or give --qrels and --trec-run. "ragtriage init" writes a pipeline.',
    );
  }
  const [{ evaluateVariants, estimateVariants }, { whileRunning }, { printVariants, printEstimates }] =
    await Promise.all([
      import("../workflows/variants.js"),
      import("./while-running.js"),
      import("./print-evaluation.js"),
    ]);
  const { minScore: minPassRate, baseline, maxCost, replay, resume, queue, json } = flags;
  const options = { ...loadOptions(flags, { minPassRate, baseline, maxCost, replay }), resume, queue };
  if (flags.dryRun) {
    printEstimates(await whileRunning((running) => estimateVariants(source ?? {}, { ...options, ...running })), json);
    return;
  }
  const evaluations = await whileRunning((running) => evaluateVariants(source ?? {}, { ...options, ...running }));
  printVariants(evaluations, json);
  process.exitCode = Math.max(...evaluations.map(({ summary }) => exitStatusOf(summary.gate)));
}

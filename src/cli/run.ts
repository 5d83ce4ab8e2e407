import type { Command } from "commander";
import { InputError } from "../errors.js";
import { exitStatusOf } from "./exit.js";
import { fraction, loadOptions, type PipelineFlags, withPipelineFlags } from "./pipeline-flags.js";

interface RunFlags extends PipelineFlags {
  minScore?: number;
  json?: boolean;
}

export function registerRun(program: Command): void {
  const command = program
    .command("run")
    .description("score a question set, and give each failure a cause")
    .argument("[pipeline|dataset]", "may be left out with --qrels and --trec-run");
  withPipelineFlags(command)
    .option("--min-score <x>", "exit 1 if a smaller share of cases passes", fraction)
    .option("--json", "print the summary as JSON, and nothing else")
    .action(run);
}

async function run(source: string | undefined, flags: RunFlags): Promise<void> {
  if (source === undefined && !(flags.qrels && flags.trecRun)) {
    throw new InputError(
      'Name a pipeline or a dataset, or give --qrels and --trec-run. "ragtriage init" writes a pipeline.',
    );
  }
  const [{ evaluate }, { whileRunning }, { printEvaluation }] = await Promise.all([
    import("../workflows/evaluate.js"),
    import("./while-running.js"),
    import("./print-evaluation.js"),
  ]);
  const options = loadOptions(flags, { minPassRate: flags.minScore });
  const evaluation = await whileRunning((running) => evaluate(source ?? {}, { ...options, ...running }));
  printEvaluation(evaluation, flags.json);
  process.exitCode = exitStatusOf(evaluation.summary.gate);
}

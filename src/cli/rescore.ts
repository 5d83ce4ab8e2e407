import type { Command } from "commander";
import { exitStatusOf } from "./exit.js";
import { loadOptions, type PipelineFlags, withScoringFlags } from "./pipeline-flags.js";

export function registerRescore(program: Command): void {
  const command = program
    .command("rescore")
    .description("score a finished run again with another judge, without calling the system")
    .argument("<run>", "a run's folder, its id, or latest");
  withScoringFlags(command)
    .option("--pipeline <file>", "take the judge and the metrics from this pipeline")
    .option("--json", "print the summary as JSON, and nothing else")
    .action(async (run: string, flags: PipelineFlags & { pipeline?: string; json?: boolean }) => {
      const { rescore } = await import("../workflows/rescore.js");
      const { whileRunning } = await import("./while-running.js");
      const { printEvaluation } = await import("./print-evaluation.js");
      const options = { ...loadOptions(flags), pipeline: flags.pipeline };
      const evaluation = await whileRunning((running) => rescore(run, { ...options, ...running }));
      printEvaluation(evaluation, flags.json);
      process.exitCode = exitStatusOf(evaluation.summary.gate);
    });
}

import type { Command } from "commander";
import { loadOptions, type PipelineFlags, withPipelineFlags } from "./pipeline-flags.js";

export function registerWorker(program: Command): void {
  const command = program
    .command("worker")
    .description('run cases for "run --queue", on this machine')
    .argument("<pipeline|dataset>", "the same as the run's, with the same flags")
    .requiredOption("--queue <url>", "a Redis server, such as redis://localhost:6379");
  withPipelineFlags(command)
    .option("--replay", "as for run")
    .action(async (source: string, flags: PipelineFlags & { queue: string; replay?: boolean }) => {
      const { work } = await import("../workflows/work.js");
      const { whileRunning } = await import("./while-running.js");
      const options = { ...loadOptions(flags, { replay: flags.replay }), queue: flags.queue };
      const onReady = (): void => console.error("Waiting for cases.");
      await whileRunning(({ signal }) => work(source, { ...options, signal, onReady }));
    });
}

import type { Command } from "commander";
import { printable } from "../report/terminal/terminal-text.js";

export function registerBaseline(program: Command): void {
  program
    .command("baseline")
    .description("accept a run as the new normal, or save it as a file to commit")
    .argument("<run>", "a run's folder or id, or latest")
    .option("--save <file>", "write its verdicts and scores, and no text, as JSON Lines")
    .option("--out <dir>", "the folder of runs (default: reports)")
    .action(baseline);
}

async function baseline(name: string, { save, out }: { save?: string; out?: string }): Promise<void> {
  const { acceptRun, saveBaseline } = await import("../workflows/gate/set-baseline.js");
  const { runId, pipeline } = (await (save ? saveBaseline(name, save, out) : acceptRun(name, out))).manifest;
  const message = save
    ? `Saved ${runId} of ${pipeline} as ${save}. Name that file as "baseline" in the pipeline, or with --baseline.`
    : `Accepted ${runId}. With the baseline last-passing, ${pipeline} is now compared with nothing older.`;
  console.log(printable(message));
}

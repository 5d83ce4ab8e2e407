import { type Command, Option } from "commander";
import type { RemakeOptions } from "../workflows/remake-reports.js";
import { list } from "./pipeline-flags.js";

export function registerReport(program: Command): void {
  program
    .command("report")
    .description("make a stored run's tables and reports again")
    .argument("[run]", "a run's folder, its id, or latest", "latest")
    .addOption(new Option("--language <language>", "of the reports").choices(["en", "zh"]))
    .option("--group-by <a,b>", "more tables: by tags, difficulty or a metadata column", list)
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print the summary as JSON, and nothing else")
    .action(async (run: string, flags: RemakeOptions & { json?: boolean }) => {
      const { remakeReports } = await import("../workflows/remake-reports.js");
      const { printEvaluation } = await import("./print-evaluation.js");
      printEvaluation(await remakeReports(run, flags), flags.json);
    });
}

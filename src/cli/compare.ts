import type { Command } from "commander";
import { exitStatusOf } from "./exit.js";

interface CompareFlags {
  out?: string;
  byCategory?: boolean;
  json?: boolean;
}

export function registerCompare(program: Command): void {
  program
    .command("compare")
    .description("test whether runs differ from the first by more than noise")
    .argument("<baseline>", "a run's folder or id, latest, or a baseline file")
    .argument("<run...>")
    .option("--by-category", "show every metric in every category, and not only those that moved")
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print the comparisons as JSON, and nothing else")
    .action((baseline: string, runs: string[], flags: CompareFlags) => compareRuns([baseline, ...runs], flags));
}

async function compareRuns(runs: string[], flags: CompareFlags): Promise<void> {
  const [{ compare }, { formatComparison }, { printJson, screen }] = await Promise.all([
    import("../workflows/compare.js"),
    import("../report/compare/format-comparison.js"),
    import("./print-evaluation.js"),
  ]);
  const { language, comparisons, status } = await compare(runs, flags);
  const options = { ...screen(), language, everyCategory: flags.byCategory };
  if (flags.json) printJson({ status, comparisons });
  else console.log(comparisons.map((each) => formatComparison(each, each.gate, options)).join("\n\n\n"));
  process.exitCode = exitStatusOf({ status });
}

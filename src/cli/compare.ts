import type { Command } from "commander";
import { InputError } from "../errors.js";
import { EXIT, exitStatusOf } from "./exit.js";
import { wholeNumber } from "./pipeline-flags.js";

interface CompareFlags {
  out?: string;
  byCategory?: boolean;
  json?: boolean;
  pairwise?: boolean;
  judge?: string[];
  judgeUrl?: string;
  criterion?: string;
  limit?: number;
  concurrency?: number;
  cache: boolean;
}

export function registerCompare(program: Command): void {
  program
    .command("compare")
    .description("test whether runs differ from the first by more than noise")
    .argument("<baseline>", "a run's folder or id, latest, or a baseline file")
    .argument("<run...>")
    .option("--by-category", "show every metric in every category, and not only those that moved")
    .option("--pairwise", "have a chat model judge the runs' answers against each other instead")
    .option("--judge <spec>", "with --pairwise; may be repeated", (spec, others: string[] = []) => [...others, spec])
    .option("--judge-url <url>", "with --pairwise: an OpenAI-compatible address")
    .option("--criterion <text>", "with --pairwise: what makes an answer better")
    .option("--limit <n>", "with --pairwise: only n cases", wholeNumber)
    .option("--concurrency <n>", "with --pairwise: requests in flight to each model (default: 8)", wholeNumber)
    .option("--no-cache", "with --pairwise: neither read nor write the judge cache")
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print the comparisons as JSON, and nothing else")
    .action((baseline: string, runs: string[], flags: CompareFlags) =>
      (flags.pairwise ? judgePairs : compareRuns)([baseline, ...runs], flags),
    );
}

async function compareRuns(runs: string[], flags: CompareFlags): Promise<void> {
  if (flags.judge ?? flags.judgeUrl ?? flags.criterion ?? flags.limit ?? flags.concurrency) {
    throw new InputError("--judge, --judge-url, --criterion, --limit and --concurrency go with --pairwise.");
  }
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

async function judgePairs(runs: string[], flags: CompareFlags): Promise<void> {
  const [{ comparePairwise }, { formatPairwise }, { whileRunning }, { printJson, screen }] = await Promise.all([
    import("../workflows/pairwise/compare-pairwise.js"),
    import("../report/pairwise/format-pairwise.js"),
    import("./while-running.js"),
    import("./print-evaluation.js"),
  ]);
  const { out, judge: judges = [], judgeUrl, criterion, limit, concurrency, cache } = flags;
  const options = { out, judges, judgeUrl, criterion, limit, concurrency, cache };
  const result = await whileRunning(({ signal, onProgress }) =>
    comparePairwise(runs, { ...options, signal, onProgress }),
  );
  if (flags.json) printJson(result);
  else console.log(formatPairwise(result, screen()));
  process.exitCode = result.status === "inconclusive" ? EXIT.couldNotTell : EXIT.done;
}

import type { Command } from "commander";
import { printable } from "../report/terminal/terminal-text.js";
import { wholeNumber } from "./pipeline-flags.js";

export function registerHistory(program: Command): void {
  program
    .command("history")
    .description("list past runs, and write index.html with their trends")
    .argument("[pipeline]", "its name or its file; left out: every pipeline")
    .option("--last <n>", "how many runs to list", wholeNumber, 20)
    .option("--out <dir>", "the folder of runs (default: reports)")
    .option("--json", "print them as JSON, and nothing else")
    .action(history);
}

async function history(
  pipeline: string | undefined,
  flags: { last: number; out?: string; json?: boolean },
): Promise<void> {
  const [{ showHistory }, { formatHistory }, { printJson, screen }] = await Promise.all([
    import("../workflows/history.js"),
    import("../report/history/format-history.js"),
    import("./print-evaluation.js"),
  ]);
  const histories = await showHistory(pipeline, flags.out);
  if (flags.json) return printJson(histories.map((each) => ({ ...each, runs: each.runs.slice(-flags.last) })));
  const sections = histories.map(
    ({ pipeline, page, ...history }) =>
      `${printable(pipeline)} · ${printable(page)}\n${formatHistory(history, flags.last, screen())}`,
  );
  console.log(sections.join("\n\n"));
}

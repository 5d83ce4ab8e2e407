import type { Command } from "commander";
import { parseInput } from "../../errors.js";
import { wholeNumber } from "../pipeline-flags.js";
import { type FileFlags, seed, withFileFlags } from "./file-flags.js";

export function registerSample(dataset: Command): void {
  withFileFlags(dataset.command("sample"))
    .description("print a sample of a log's questions as JSON Lines, with every category and no near-duplicates")
    .argument("<file>", "a log in any format that a dataset can have")
    .option("--size <n>", "how many cases", wholeNumber, 100)
    .option("--seed <s>", "the same seed gives the same sample", seed, 1)
    .action(sample);
}

async function sample(file: string, flags: FileFlags & { size: number; seed: number }): Promise<void> {
  const [{ sampleLog }, { datasetOptionsSchema }, { printCases, readingLines, tableLines }] = await Promise.all([
    import("../../workflows/dataset/sample-log.js"),
    import("../../dataset/dataset-options.js"),
    import("./print.js"),
  ]);
  const reading = parseInput(datasetOptionsSchema, { columns: flags.column, encoding: flags.encoding }, "settings");
  const { cases, categories, emptyRows, columns } = await sampleLog(file, {
    ...reading,
    size: flags.size,
    seed: flags.seed,
  });
  const lines = [
    ...readingLines(columns, [], "en"),
    ...tableLines([
      ["category", "in the log", "sampled"],
      ...categories.map((row) => [row.category, row.inLog, row.sampled]),
    ]),
  ];
  if (emptyRows > 0) lines.push(`Rows with no question, passed over: ${emptyRows}.`);
  if (cases.length < flags.size) lines.push(`Only ${cases.length} different questions were found.`);
  console.error(lines.join("\n"));
  await printCases(cases);
}

import type { Command } from "commander";
import { type FileFlags, fileOptions, withFileFlags } from "./file-flags.js";

export function registerConvert(dataset: Command): void {
  withFileFlags(dataset.command("convert"))
    .description("print the cases of any supported file as JSON Lines")
    .argument("[pipeline|dataset]", "may be left out with --qrels and --trec-run")
    .option("--qrels <file>", "TREC or BEIR relevance labels")
    .option("--trec-run <file>", "a TREC run")
    .action(convert);
}

async function convert(source: string | undefined, flags: FileFlags): Promise<void> {
  const [{ openNamedDataset }, { printCases, readingLines }] = await Promise.all([
    import("../../workflows/dataset/open-named-dataset.js"),
    import("./print.js"),
  ]);
  const { dataset } = await openNamedDataset(source ?? {}, fileOptions(flags));
  for (const line of readingLines(dataset.columns, dataset.notices, dataset.language)) console.error(line);
  await printCases(dataset.cases());
}

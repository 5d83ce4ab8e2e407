import type { Command } from "commander";
import { type FileFlags, fileOptions, withFileFlags } from "./file-flags.js";

export function registerCheck(dataset: Command): void {
  withFileFlags(dataset.command("check"))
    .description("count cases by category, and find duplicates and labels that the corpus lacks")
    .argument("<pipeline|dataset>")
    .option("--corpus <path>", "documents to check labels against")
    .option("--qrels <file>", "TREC or BEIR relevance labels")
    .option("--json", "print the findings as JSON")
    .action(async (source: string, flags: FileFlags & { json?: boolean }) => {
      const [{ checkDataset }, { formatCheck }] = await Promise.all([
        import("../../workflows/dataset/check-dataset.js"),
        import("./format-findings.js"),
      ]);
      const check = await checkDataset(source, fileOptions(flags));
      console.log(flags.json ? JSON.stringify(check, null, 2) : formatCheck(check));
    });
}
